// The placeholders are $1, $2, ..., made by a counter: PostgreSQL.
package typeddollarnumbersbuilt

import (
	"database/sql"
	"strconv"
	"strings"

	"example.com/fixtures/ids"
)

func marks(n int) string {
	var out []string
	for i := range n {
		out = append(out, "($"+strconv.Itoa(i+1)+")")
	}
	return strings.Join(out, ",")
}

func Save(db *sql.DB, rows []ids.RowID) error {
	var args []any
	for _, id := range rows {
		args = append(args, id)
	}
	_, err := db.Exec("INSERT INTO facts (id) VALUES "+marks(len(args)), args...)
	return err
}
