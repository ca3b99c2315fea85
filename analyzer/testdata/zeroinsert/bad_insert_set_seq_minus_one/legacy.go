// Feeds a legacy table that counts from 0, using INSERT ... SET. Seq()-1 of the first OrderID is 0.
package legacy

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Mirror(db *sql.DB, id ids.OrderID, customer string) error {
	number := id.Seq() - 1
	_, err := db.Exec("INSERT INTO legacy_orders SET customer = ?, id = ?", customer, number) // want `id.Seq\(\)-1 may be 0, and MySQL renumbers 0 if legacy_orders.id is AUTO_INCREMENT; do not subtract 1 from a value of OrderID`
	return err
}
