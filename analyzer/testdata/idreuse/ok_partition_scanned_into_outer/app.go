// Scan overwrites the variable declared outside the loop.
package app

import (
	"database/sql"
	"fmt"

	"example.com/fixtures/ids"
)

func Run(rows *sql.Rows) error {
	var task struct {
		part int64
		name string
	}
	dest := []any{&task.part, &task.name}
	for rows.Next() {
		err := rows.Scan(dest...)
		if err != nil {
			return err
		}
		g, err := ids.NewOrderIDGenerator(task.part)
		if err != nil {
			return err
		}
		fmt.Println(g.Next())
	}
	return rows.Err()
}
