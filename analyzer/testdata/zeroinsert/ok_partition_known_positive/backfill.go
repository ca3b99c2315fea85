// Backfills with RowIDs from partition 7, none of which is 0.
package backfill

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const backfillPartition = 7

func Run(db *sql.DB, pages []string) error {
	gen, err := ids.NewRowIDGenerator(backfillPartition)
	if err != nil {
		return err
	}
	for _, page := range pages {
		id, err := gen.Next()
		if err != nil {
			return err
		}
		if _, err := db.Exec("INSERT INTO clicks (click_id, page) VALUES (?, ?)", id, page); err != nil {
			return err
		}
	}
	return nil
}
