// Package claim hands out partition and worker numbers from tables in a SQL
// database, so that IDs stay unique across restarts, replicas and batch jobs.
// It works with any [database/sql] driver for MySQL, MariaDB, PostgreSQL or
// SQLite.
//
//	store, err := claim.Open(ctx, db, claim.PostgreSQL, "orders")
//	...
//	gen, err := ids.ClaimOrderIDGenerator(ctx, store)
//
// A counter layout gets a partition that is never given out again. A time
// layout gets a worker number for a window of ticks, which its generator keeps
// extending; later ticks of that worker may go to another.
//
// The tables are the only record of what was given out. Restoring them from a
// backup, or failing over to a replica that lags, gives numbers out twice.
package claim

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/partid/partid/runtime"
)

const (
	maxNameLen    = 255
	defaultWindow = 30 * time.Second
)

// A Store is a [runtime.Claimer] for one name. It is safe for concurrent use,
// and needs no closing.
type Store struct {
	db      *sql.DB
	dialect *dialect
	name    string
	above   int64 // -1 if there is no floor
	window  time.Duration
}

var _ runtime.Claimer = (*Store)(nil)

// An Option changes a [Store]. The tables do not record it.
type Option func(*Store) error

// Above makes every number that the store hands out greater than floor, which
// leaves those up to it to existing rows or to picking by hand. A key keeps the
// partitions that it already has.
func Above(floor int64) Option {
	return func(s *Store) error {
		if floor < 0 || floor >= 1<<62 {
			return fmt.Errorf("%w: the floor %d is no partition number", runtime.ErrRange, floor)
		}
		s.above = floor
		return nil
	}
}

// Window sets how far ahead a time layout's generator reserves its worker: 30
// seconds by default, and never under four ticks. The generator outlasts a
// database outage of two thirds of this, and its worker is free again this long
// after it is gone.
func Window(d time.Duration) Option {
	return func(s *Store) error {
		if d < 100*time.Millisecond || d > 24*time.Hour {
			return fmt.Errorf("%w: the window %s is not between 100ms and 24h", runtime.ErrRange, d)
		}
		s.window = d
		return nil
	}
}

// Open returns the store for a name, and makes its tables if db has none. IDs
// are unique among all who claim under one name in one database. A name is up
// to 255 bytes of UTF-8, compared exactly, and keeps the layout of its first
// claim.
func Open(ctx context.Context, db *sql.DB, d Dialect, name string, options ...Option) (*Store, error) {
	s := &Store{db: db, dialect: dialects[d], name: name, above: -1, window: defaultWindow}
	if err := s.open(ctx, options); err != nil {
		return nil, s.wrap(err)
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, options []Option) error {
	switch {
	case s.db == nil:
		return errors.New("the database is nil")
	case s.dialect == nil:
		return errors.New("unknown dialect; use claim.MySQL, MariaDB, PostgreSQL or SQLite")
	case s.name == "" || len(s.name) > maxNameLen || !utf8.ValidString(s.name) || strings.Contains(s.name, "\x00"):
		return fmt.Errorf("a name must be 1 to %d bytes of UTF-8, without NUL", maxNameLen)
	}
	for _, option := range options {
		if err := option(s); err != nil {
			return err
		}
	}
	return s.prepareTables(ctx)
}

func (s *Store) wrap(err error) error {
	return fmt.Errorf("claim %.64q: %w", s.name, err)
}

// claimIn returns the result of claim only once its transaction has committed.
func claimIn[T any](ctx context.Context, s *Store, pool runtime.Pool, claim func(*tx) (T, error)) (result T, err error) {
	err = s.transact(ctx, func(tx *tx) (err error) {
		if err = s.bindLayout(tx, pool.Layout); err == nil {
			result, err = claim(tx)
		}
		return err
	})
	if err != nil {
		return *new(T), s.wrap(err)
	}
	return result, nil
}

// bindLayout records the layout of a new name, and refuses any other later:
// the same numbers in other bits would repeat IDs.
func (s *Store) bindLayout(tx *tx, l *runtime.Layout) error {
	var known string
	found, err := tx.scan(`SELECT layout FROM partid_names WHERE name = ?`, []any{s.name}, &known)
	switch {
	case err != nil:
		return err
	case !found:
		return tx.change(`INSERT INTO partid_names (name, layout) VALUES (?, ?)`, s.name, l.String())
	case known != l.String():
		return fmt.Errorf("the name belongs to the layout %q, not %q; give each ID type a name of its own", known, l)
	}
	return nil
}
