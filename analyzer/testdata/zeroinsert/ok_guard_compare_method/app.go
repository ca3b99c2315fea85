// Only IDs above the end of partition 0 are inserted.
package app

import (
	"database/sql"
	"fmt"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID) error {
	_, lastLegacy, err := ids.RowIDBounds(0)
	if err != nil {
		return err
	}
	if id.Compare(lastLegacy) <= 0 {
		return fmt.Errorf("%v is in the legacy range", id)
	}
	_, err = db.Exec("INSERT INTO imported (id) VALUES (?)", id)
	return err
}
