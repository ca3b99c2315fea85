// ID 0 is refused by comparing with the ID itself.
package app

import (
	"database/sql"
	"errors"

	"example.com/fixtures/ids"
)

var firstRow = ids.MustParseRowID("0")

func Save(db *sql.DB, id ids.RowID, name string) error {
	if id == firstRow {
		return errors.New("row 0 would be renumbered")
	}
	_, err := db.Exec("INSERT INTO items (id, name) VALUES (?, ?)", id, name)
	return err
}
