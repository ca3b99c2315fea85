// The mode is set on the Tx, by a helper that takes an interface and binds it.
package app

import (
	"database/sql"

	"example.com/fixtures/ids"
)

type execer interface {
	Exec(string, ...any) (sql.Result, error)
}

func addMode(e execer, mode string) error {
	_, err := e.Exec("SET SESSION sql_mode = CONCAT(@@sql_mode, ',', ?)", mode)
	return err
}

func Save(tx *sql.Tx, id ids.RowID) error {
	if err := addMode(tx, "NO_AUTO_VALUE_ON_ZERO"); err != nil {
		return err
	}
	_, err := tx.Exec("INSERT INTO items (id) VALUES (?)", id)
	return err
}
