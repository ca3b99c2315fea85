// ID 0 is filtered out before the loop.
package app

import (
	"database/sql"
	"slices"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, batch []ids.RowID) (skipped int, err error) {
	kept := slices.DeleteFunc(slices.Clone(batch), func(id ids.RowID) bool { return id.Int64() == 0 })
	for _, id := range kept {
		_, err := db.Exec("INSERT INTO seen (id) VALUES (?)", id)
		if err != nil {
			return 0, err
		}
	}
	return len(batch) - len(kept), nil
}
