// Sets NO_AUTO_VALUE_ON_ZERO on one Conn and inserts on that same Conn.
package restore

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

func Restore(ctx context.Context, db *sql.DB, id ids.RowID, body string) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "SET SESSION sql_mode = CONCAT(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO')"); err != nil {
		return err
	}
	_, err = conn.ExecContext(ctx, "INSERT INTO documents (id, body) VALUES (?, ?)", id, body)
	return err
}
