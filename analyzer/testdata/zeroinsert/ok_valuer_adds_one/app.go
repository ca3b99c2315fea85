// The key type sends index+1 to every database.
package app

import (
	"database/sql"
	"database/sql/driver"
)

type position int

func (p position) Value() (driver.Value, error) { return int64(p) + 1, nil }

func Load(db *sql.DB, names []string) error {
	for i, name := range names {
		_, err := db.Exec("INSERT INTO steps (id, name) VALUES (?, ?)", position(i), name)
		if err != nil {
			return err
		}
	}
	return nil
}
