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
		if _, err := db.Exec("INSERT INTO tickets (ticket_no, subject) VALUES (?, ?)", n, subject); err != nil { // want `n may be 0, and MySQL renumbers 0 in AUTO_INCREMENT column tickets.ticket_no; count from 1`
			return err
		}
	}
	return nil
}
