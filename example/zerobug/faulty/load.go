// Package faulty has the bug that partidvet finds. The first RowID is 0, which
// MySQL takes as "choose an ID for me", so the file and the table disagree.
package faulty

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
	generator, err := ids.NewRowIDGenerator(partition)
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
