// Warns about ID 0 and inserts it all the same. The ignore comment names another check.
package trips

import (
	"database/sql"
	"log"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID, driver string) error {
	if id.Int64() == 0 {
		log.Printf("trip of %s has ID 0", driver)
	}
	//partid:ignore partbits the column is a BIGINT
	_, err := db.Exec("INSERT INTO trips (id, driver) VALUES (?, ?)", id, driver) // want `id may be 0, and MySQL renumbers 0 if trips.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
