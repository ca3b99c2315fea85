// Mirrors Spark rows through NULLIF, which turns the real ID 0 into a request for a fresh key.
package mirror

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID, name string) error {
	_, err := db.Exec("INSERT INTO mirror (id, name) VALUES (NULLIF(?, 0), ?)", id, name) // BUG
	return err
}
