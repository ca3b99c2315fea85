// Feeds a legacy table that counts from 0, using INSERT ... SET. Seq()-1 of the first OrderID is 0.
package legacy

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Mirror(db *sql.DB, id ids.OrderID, customer string) error {
	number := id.Seq() - 1
	_, err := db.Exec("INSERT INTO legacy_orders SET customer = ?, id = ?", customer, number) // BUG
	return err
}
