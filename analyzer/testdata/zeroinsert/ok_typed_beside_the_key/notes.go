// Stores a Spark ID as a reference. The table's key is the other column, so 0 is kept.
package notes

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.OrderID, source ids.RowID) error {
	_, err := db.Exec("INSERT INTO notes (id, source_row) VALUES (?, ?)", id, source)
	return err
}
