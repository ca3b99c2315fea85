// Passes a RowID and adds 1 in the statement, so the column never sees 0.
package notes

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID, body string) error {
	_, err := db.Exec("INSERT INTO notes (note_id, body) VALUES (? + 1, ?)", id, body)
	return err
}
