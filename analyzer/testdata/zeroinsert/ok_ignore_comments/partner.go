// Inserts RowIDs into a partner's table, which has no AUTO_INCREMENT. Each insert is silenced in one of the three ways.
package partner

import (
	"database/sql"
	"strings"

	"example.com/fixtures/ids"
)

const insert = "INSERT INTO partner_feed (id, body) VALUES (?, ?)"

func Send(db *sql.DB, id ids.RowID, body string) error {
	//partid:ignore zeroinsert the partner's key is a plain BIGINT
	_, err := db.Exec(insert, id, body)
	return err
}

func SendEmpty(db *sql.DB, id ids.RowID) error {
	_, err := db.Exec(insert, id, "") //partid:ignore zeroinsert the partner's key is a plain BIGINT
	return err
}

// SendTrimmed sends the body without its outer spaces.
//
//partid:ignore zeroinsert the partner's key is a plain BIGINT
func SendTrimmed(db *sql.DB, id ids.RowID, body string) error {
	body = strings.TrimSpace(body)
	_, err := db.Exec(insert, id, body)
	return err
}
