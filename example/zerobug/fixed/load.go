// Package fixed differs from package faulty in one word. An OrderID is never 0,
// so the file and the table agree.
package fixed

import (
	"database/sql"
	"fmt"
	"io"

	"github.com/partid/partid/example/ids"
)

// Schema is the MySQL table that Load fills.
const Schema = `CREATE TABLE orders (id BIGINT AUTO_INCREMENT PRIMARY KEY, item TEXT)`

// Load numbers one partition's items, and writes them to both a file and the table.
func Load(db *sql.DB, file io.Writer, partition int64, items []string) error {
	generator, err := ids.NewOrderIDGenerator(partition)
	if err != nil {
		return err
	}
	for _, item := range items {
		id, err := generator.Next()
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(file, id, item); err != nil {
			return err
		}
		if _, err := db.Exec("INSERT INTO orders (id, item) VALUES (?, ?)", id, item); err != nil {
			return err
		}
	}
	return nil
}
