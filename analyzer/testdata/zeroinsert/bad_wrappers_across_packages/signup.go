// Imports accounts through two layers of project code. Only here is the id known to start at 0.
package signup

import (
	"context"
	"database/sql"

	"example.com/fixtures/zeroinsert/bad_wrappers_across_packages/dbutil"
	"example.com/fixtures/zeroinsert/bad_wrappers_across_packages/store"
)

func Import(ctx context.Context, db *sql.DB, emails []string) error {
	accounts := store.NewAccounts(dbutil.Wrap(db))
	for i, email := range emails {
		if err := accounts.Add(ctx, int64(i), email); err != nil { // want `i may be 0, and MySQL renumbers 0 if accounts.id is AUTO_INCREMENT; count from 1`
			return err
		}
	}
	return nil
}
