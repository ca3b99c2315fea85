// Mirrors Spark rows through NULLIF, which turns the real ID 0 into a request for a fresh key.
package mirror

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID, name string) error {
	_, err := db.Exec("INSERT INTO mirror (id, name) VALUES (NULLIF(?, 0), ?)", id, name) // want `id may be 0, and NULLIF turns 0 into a request for a fresh key in mirror.id; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
