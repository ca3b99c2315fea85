// The index is stored as it is only with the PostgreSQL statement.
package app

import (
	"database/sql"
)

func Seed(db *sql.DB, postgres bool, names []string) error {
	for i, name := range names {
		q, key := "INSERT INTO colours (id, name) VALUES (?, ?)", i+1
		if postgres {
			q, key = "INSERT INTO colours (id, name) VALUES ($1, $2)", i
		}
		_, err := db.Exec(q, key, name)
		if err != nil {
			return err
		}
	}
	return nil
}
