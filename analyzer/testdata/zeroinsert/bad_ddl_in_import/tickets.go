// Numbers tickets from 0. An imported package declares ticket_no AUTO_INCREMENT.
package tickets

import (
	"database/sql"

	"example.com/fixtures/zeroinsert/bad_ddl_in_import/schema"
)

func Import(db *sql.DB, subjects []string) error {
	if err := schema.Apply(db); err != nil {
		return err
	}
	for n, subject := range subjects {
		if _, err := db.Exec("INSERT INTO tickets (ticket_no, subject) VALUES (?, ?)", n, subject); err != nil { // BUG
			return err
		}
	}
	return nil
}
