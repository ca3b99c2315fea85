// Inserts a RowID. The server is configured to keep 0, and the package says so.
package visits

import (
	"database/sql"

	"example.com/fixtures/ids"
)

//partid:sqlmode NO_AUTO_VALUE_ON_ZERO

func Add(db *sql.DB, id ids.RowID, path string) error {
	_, err := db.Exec("INSERT INTO visits (id, path) VALUES (?, ?)", id, path)
	return err
}
