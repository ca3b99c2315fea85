// Inserts an OrderID into an INT column, which no ID beyond partition 0 fits.
package refunds

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const Schema = `CREATE TABLE refunds (
	order_id INT NOT NULL PRIMARY KEY,
	cents    BIGINT NOT NULL
) ENGINE=InnoDB`

func Add(db *sql.DB, order ids.OrderID, cents int64) error {
	_, err := db.Exec("INSERT INTO refunds (order_id, cents) VALUES (?, ?)", order, cents) // want `OrderID has 63 bits and the INT column refunds.order_id holds 31, so larger values are refused or clamped; make it a BIGINT`
	return err
}
