// Inserts spreadsheet rows. One function skips each partition's header (seq 0), the other all of partition 0.
package sheets

import (
	"database/sql"

	"example.com/fixtures/ids"
)

type Row struct {
	ID   ids.RowID
	Text string
}

func SaveBodies(db *sql.DB, rows []Row) error {
	for _, r := range rows {
		id := r.ID
		if id.Seq() == 0 {
			continue
		}
		if _, err := db.Exec("INSERT INTO sheet_rows (id, body) VALUES (?, ?)", id, r.Text); err != nil {
			return err
		}
	}
	return nil
}

func SaveUnlessCover(db *sql.DB, id ids.RowID, text string) error {
	if id.Partition() > 0 {
		_, err := db.Exec("INSERT INTO sheet_rows (id, body) VALUES (?, ?)", id, text)
		return err
	}
	return nil
}
