// Refuses ID 0 before the insert.
package trips

import (
	"database/sql"
	"errors"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, id ids.RowID, driver string) error {
	if id.Int64() == 0 {
		return errors.New("trip ID 0 cannot be stored")
	}
	_, err := db.Exec("INSERT INTO trips (id, driver) VALUES (?, ?)", id, driver)
	return err
}
