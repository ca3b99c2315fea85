// Restores rows after setting NO_AUTO_VALUE_ON_ZERO on the pool. That reaches one connection; the insert may use another.
package restore

import (
	"database/sql"

	"example.com/fixtures/ids"
)

type Row struct {
	ID   ids.RowID
	Body string
}

func Restore(db *sql.DB, rows []Row) error {
	if _, err := db.Exec("SET SESSION sql_mode = CONCAT(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO')"); err != nil {
		return err
	}
	for _, r := range rows {
		if _, err := db.Exec("INSERT INTO documents (id, body) VALUES (?, ?)", r.ID, r.Body); err != nil { // want `r.ID may be 0, and MySQL renumbers 0 if documents.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
			return err
		}
	}
	return nil
}
