// Every transaction of this package has the mode set on it.
package typedmodesetbytxhelper

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

func withTx(ctx context.Context, db *sql.DB, f func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	for _, s := range []string{"SET foreign_key_checks = 0", "SET SESSION sql_mode = CONCAT(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO')"} {
		if _, err := tx.ExecContext(ctx, s); err != nil {
			return err
		}
	}
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func Restore(ctx context.Context, db *sql.DB, id ids.RowID) error {
	return withTx(ctx, db, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "INSERT INTO facts (id) VALUES (?)", id)
		return err
	})
}
