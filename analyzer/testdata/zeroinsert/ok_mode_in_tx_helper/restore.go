// The transaction helper sets the mode on its Tx.
package restore

import (
	"github.com/jmoiron/sqlx"
)

func keepingZero(db *sqlx.DB, f func(*sqlx.Tx) error) error {
	tx := db.MustBegin()
	defer tx.Rollback()
	tx.MustExec("set session sql_mode='NO_AUTO_VALUE_ON_ZERO'")
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func Restore(db *sqlx.DB, names []string) error {
	return keepingZero(db, func(tx *sqlx.Tx) error {
		for i, n := range names {
			if _, err := tx.Exec("INSERT INTO seen (id, name) VALUES (?, ?)", i, n); err != nil {
				return err
			}
		}
		return nil
	})
}
