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
	_, err := db.ExecContext(ctx, // want `id.Seq\(\) may be 0, and MySQL renumbers 0 if staging.seq is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
		"INSERT INTO staging (seq, payload) VALUES (?, ?)",
		id.Seq(),
		payload,
	)
	return err
}
