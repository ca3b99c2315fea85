// Inserts a RowID with $1 placeholders. PostgreSQL keeps 0.
package clicks

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

func Save(ctx context.Context, db *sql.DB, id ids.RowID, page string) error {
	_, err := db.ExecContext(ctx, "INSERT INTO clicks (id, page) VALUES ($1, $2)", id, page)
	return err
}
