// Package store is a service's data layer, behind interfaces.
package store

import (
	"context"
	"database/sql"
)

const Schema = "CREATE TABLE `users` (`user_no` BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY, `seat` INT NOT NULL)"

var InsertUser = "INSERT INTO users (user_no, seat) VALUES (?, ?)"

type User struct {
	No   int64
	Seat int
}

type Users interface {
	Add(ctx context.Context, u *User) error
}

type users struct{ db *sql.DB }

func New(db *sql.DB) Users { return &users{db} }

func (s *users) Add(ctx context.Context, u *User) error {
	_, err := s.db.ExecContext(ctx, InsertUser, u.No, u.Seat)
	return err
}

// Adder returns a function that inserts a user.
func Adder(db *sql.DB) func(no int64) error {
	return func(no int64) error {
		_, err := db.Exec(InsertUser, no, 1)
		return err
	}
}

type Plan int

const (
	Free Plan = iota
	Paid
)
