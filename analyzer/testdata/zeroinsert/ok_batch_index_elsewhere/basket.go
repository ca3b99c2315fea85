// Writes a basket in one statement. The id is an OrderID; the index from 0 goes to another column.
package basket

import (
	"database/sql"
	"strings"

	"example.com/fixtures/ids"
)

type Line struct {
	ID  ids.OrderID
	SKU string
}

func Save(db *sql.DB, lines []Line) error {
	var tuples []string
	var args []any
	for i, line := range lines {
		tuples = append(tuples, "(?, ?, ?)")
		args = append(args, i, line.ID.Int64(), line.SKU)
	}
	_, err := db.Exec("INSERT INTO basket (slot_id, id, sku) VALUES "+strings.Join(tuples, ","), args...)
	return err
}
