// The text is rebound to $1 placeholders before it is sent.
package app

import (
	"example.com/fixtures/ids"
	"github.com/jmoiron/sqlx"
)

func Save(db *sqlx.DB, id ids.RowID, name string) error {
	q := sqlx.Rebind(sqlx.DOLLAR, "INSERT INTO items (id, name) VALUES (?, ?)")
	_, err := db.Exec(q, id, name)
	return err
}
