// Record 0 always builds the column map and is not inserted.
package app

import (
	"database/sql"
	"encoding/csv"
	"io"
)

func Load(db *sql.DB, r *csv.Reader) error {
	var cols map[string]int
	for line := 0; ; line++ {
		rec, err := r.Read()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		if cols == nil {
			cols = make(map[string]int)
			for j, name := range rec {
				cols[name] = j
			}
			continue
		}
		_, err = db.Exec("INSERT INTO people (id, email) VALUES (?, ?)", line, rec[cols["email"]])
		if err != nil {
			return err
		}
	}
}
