// Builds a multi-row insert with squirrel. The RowID of an entry may be 0.
package audit

import (
	"context"
	"database/sql"

	sq "github.com/Masterminds/squirrel"

	"example.com/fixtures/ids"
)

type Entry struct {
	ID     ids.RowID
	Action string
}

func Write(ctx context.Context, db *sql.DB, entries []Entry) error {
	insert := sq.Insert("audit_log").Columns("id", "action")
	for _, e := range entries {
		insert = insert.Values(e.ID, e.Action)
	}
	_, err := insert.RunWith(db).ExecContext(ctx) // want `e.ID may be 0, and MySQL renumbers 0 if audit_log.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
