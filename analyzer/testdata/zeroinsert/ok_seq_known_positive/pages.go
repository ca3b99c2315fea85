// Builds RowIDs whose seq is a page number, counted from 1, so none is 0 whatever the partition.
package pages

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, volume int64, texts []string) error {
	for i, text := range texts {
		id, err := ids.NewRowID(volume, int64(i)+1)
		if err != nil {
			return err
		}
		if _, err := db.Exec("INSERT INTO pages (id, body) VALUES (?, ?)", id, text); err != nil {
			return err
		}
	}
	return nil
}
