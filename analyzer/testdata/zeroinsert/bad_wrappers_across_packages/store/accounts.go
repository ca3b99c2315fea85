// Holds the account queries. It takes any int64 as an id, so the fault is not here.
package store

import (
	"context"

	"example.com/fixtures/zeroinsert/bad_wrappers_across_packages/dbutil"
)

type Accounts struct {
	db *dbutil.DB
}

func NewAccounts(db *dbutil.DB) *Accounts { return &Accounts{db: db} }

func (a *Accounts) Add(ctx context.Context, id int64, email string) error {
	return a.db.Run(ctx, "INSERT INTO accounts (id, email) VALUES (?, ?)", id, email)
}
