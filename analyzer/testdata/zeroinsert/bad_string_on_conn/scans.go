// Sends a RowID as text on a connection with a strict sql_mode. MySQL renumbers "0" too, strict or not.
package scans

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

func Record(ctx context.Context, db *sql.DB, id ids.RowID, barcode string) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ZERO_DATE'"); err != nil {
		return err
	}
	_, err = conn.ExecContext(ctx, "INSERT INTO scans (scan_id, barcode) VALUES (?, ?)", id.String(), barcode) // want `id may be 0, and MySQL renumbers 0 if scans.scan_id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
