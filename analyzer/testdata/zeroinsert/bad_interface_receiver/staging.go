// Stages one partition's rows through any database handle, keyed by seq. The Seq of a RowID starts at 0.
package staging

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

type Execer interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

func Stage(ctx context.Context, db Execer, id ids.RowID, payload string) error {
	_, err := db.ExecContext(ctx, // BUG
		"INSERT INTO staging (seq, payload) VALUES (?, ?)", // BUG
		id.Seq(), // BUG
		payload,  // BUG
	) // BUG
	return err
}
