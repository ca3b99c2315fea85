// The generator is asked again while it gives 0.
package app

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Add(db *sql.DB, g *ids.RowIDGenerator, name string) error {
	id, err := g.Next()
	for err == nil && id.Int64() == 0 {
		id, err = g.Next()
	}
	if err != nil {
		return err
	}
	_, err = db.Exec("INSERT INTO items (id, name) VALUES (?, ?)", id, name)
	return err
}
