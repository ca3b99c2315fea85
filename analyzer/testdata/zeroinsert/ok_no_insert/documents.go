// Reads, updates and deletes by RowID. Only an insert renumbers 0.
package documents

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Append(db *sql.DB, id ids.RowID, more string) error {
	var body string
	if err := db.QueryRow("SELECT body FROM documents WHERE id = ?", id).Scan(&body); err != nil {
		return err
	}
	_, err := db.Exec("UPDATE documents SET body = REPLACE(?, '  ', ' ') WHERE id = ?", body+more, id)
	return err
}

func Delete(db *sql.DB, id ids.RowID) error {
	_, err := db.Exec("DELETE FROM documents WHERE id = ?", id.Int64())
	return err
}
