// Logs rejected rows. The table numbers itself; the RowID goes to a column known to be plain.
package rejects

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const Schema = `CREATE TABLE rejects (
	id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
	source_row BIGINT NOT NULL,
	reason     VARCHAR(200) NOT NULL
)`

func Log(db *sql.DB, row ids.RowID, reason string) error {
	_, err := db.Exec("INSERT INTO rejects (source_row, reason) VALUES (?, ?)", row, reason)
	return err
}
