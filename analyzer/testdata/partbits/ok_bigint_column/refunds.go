// Inserts an OrderID into a BIGINT column. The INT column gets only its 30-bit partition.
package refunds

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const Schema = `CREATE TABLE refunds (
	order_id BIGINT NOT NULL PRIMARY KEY,
	source   INT NOT NULL,
	amount   DOUBLE NOT NULL
) ENGINE=InnoDB`

func Add(db *sql.DB, order ids.OrderID, amount float64) error {
	_, err := db.Exec("INSERT INTO refunds (source, order_id, amount) VALUES (?, ?, ?)", order.Partition(), order, amount)
	return err
}
