// Package app reaches inserts through other packages' interfaces, closures and variables.
package app

import (
	"context"
	"database/sql"

	"example.com/fixtures/zeroinsert/services/seq"
	"example.com/fixtures/zeroinsert/services/store"
)

type Service struct {
	Users store.Users
	Seq   *seq.Sequence
}

func (s *Service) Import(ctx context.Context, names []string) {
	for i := range names {
		s.Users.Add(ctx, &store.User{No: int64(i) + 1, Seat: i})
		s.Users.Add(ctx, &store.User{No: int64(i)}) // want `in AUTO_INCREMENT column users.user_no`
	}
}

func (s *Service) Register(ctx context.Context) error {
	return s.Users.Add(ctx, &store.User{No: s.Seq.Next()}) // want `may be 0`
}

func ReturnedClosure(db *sql.DB, names []string) {
	add := store.Adder(db)
	for no := range seq.Numbered(names) {
		add(no) // want `may be 0`
	}
}

func ImportedStatement(db *sql.DB) {
	db.Exec(store.InsertUser, store.Free, 1) // want `^Free may be 0`
	db.Exec(store.InsertUser, store.Paid, store.Free)
}
