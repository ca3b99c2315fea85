// Inserts EventIDs into an AUTO_INCREMENT key. Their seq counts from 0, but the ID is never 0.
package events

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const Schema = `CREATE TABLE events (id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY, kind VARCHAR(40) NOT NULL)`

func Record(db *sql.DB, gen *ids.EventIDGenerator, kind string) (ids.EventID, error) {
	id, err := gen.Next()
	if err != nil {
		return id, err
	}
	_, err = db.Exec("INSERT INTO events (id, kind) VALUES (?, ?)", id.Int64(), kind)
	return id, err
}
