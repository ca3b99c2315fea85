// assert panics unless the condition it is handed holds.
package app

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func assert(ok bool, msg string) {
	if !ok {
		panic(msg)
	}
}

func Save(db *sql.DB, id ids.RowID, body []byte) error {
	assert(id.Int64() > 0, "row 0 cannot be stored in MySQL")
	_, err := db.Exec("INSERT INTO blobs (id, body) VALUES (?, ?)", id, body)
	return err
}
