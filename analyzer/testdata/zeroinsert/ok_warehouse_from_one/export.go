// Writes each order to a warehouse file and to MySQL. OrderID counts from 1, so both copies agree.
package export

import (
	"database/sql"
	"fmt"
	"io"

	"example.com/fixtures/ids"
)

func Export(db *sql.DB, warehouse io.Writer, partitions [][]string) error {
	for p, items := range partitions {
		gen, err := ids.NewOrderIDGenerator(int64(p))
		if err != nil {
			return err
		}
		for _, item := range items {
			id, err := gen.Next()
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintf(warehouse, "%s\t%s\n", id, item); err != nil {
				return err
			}
			if _, err := db.Exec("INSERT INTO orders (id, item) VALUES (?, ?)", id, item); err != nil {
				return err
			}
		}
	}
	return nil
}
