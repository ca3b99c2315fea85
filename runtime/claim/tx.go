package claim

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"
)

// errRaced means that a conditional update found its row changed.
var errRaced = errors.New("another claim came first")

// A tx is a transaction in the store's dialect. Even a single statement gets
// one: under autocommit=0 it would otherwise seem to work, and be rolled back.
type tx struct {
	*sql.Tx
	ctx     context.Context
	dialect *dialect
}

// scan reads a query's one row into dest, and reports whether it had one.
func (tx *tx) scan(query string, args []any, dest ...any) (found bool, err error) {
	err = tx.QueryRowContext(tx.ctx, tx.dialect.bind(query), args...).Scan(dest...)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// change runs a statement that must change exactly one row.
func (tx *tx) change(query string, args ...any) error {
	result, err := tx.ExecContext(tx.ctx, tx.dialect.bind(query), args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n != 1 {
		return errRaced
	}
	return err
}

// transact commits what body does, running it again after a conflict.
func (s *Store) transact(ctx context.Context, body func(*tx) error) error {
	return s.retry(ctx, func() error { return s.transactOnce(ctx, body) })
}

// retry calls attempt until it ends in something other than a conflict, or ctx is done.
func (s *Store) retry(ctx context.Context, attempt func() error) error {
	for pause := time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		err := attempt()
		if !errors.Is(err, errRaced) && !matches(s.dialect.conflict, err) {
			if err != nil && ctx.Err() != nil && !errors.Is(err, ctx.Err()) {
				return fmt.Errorf("%w: %w", ctx.Err(), err) // drivers have words of their own for it
			}
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%w: %w", ctx.Err(), err)
		case <-time.After(rand.N(pause)):
		}
	}
}

func (s *Store) transactOnce(ctx context.Context, body func(*tx) error) error {
	begin := s.db.BeginTx
	if s.dialect.syncPragma {
		conn, release, err := syncedConn(ctx, s.db)
		if err != nil {
			return err
		}
		defer release()
		begin = conn.BeginTx
	}
	sqlTx, err := begin(ctx, &sql.TxOptions{Isolation: s.dialect.isolation})
	if err != nil {
		return err
	}
	defer func() { _ = sqlTx.Rollback() }()
	if s.dialect.setup != "" {
		if _, err := sqlTx.ExecContext(ctx, s.dialect.setup); err != nil {
			return err
		}
	}
	if err := body(&tx{sqlTx, ctx, s.dialect}); err != nil {
		return err
	}
	return sqlTx.Commit()
}

// syncedConn returns a SQLite connection whose commits survive a power cut,
// which under the usual settings the last few do not.
func syncedConn(ctx context.Context, db *sql.DB) (conn *sql.Conn, release func(), err error) {
	if conn, err = db.Conn(ctx); err != nil {
		return nil, nil, err
	}
	var level int
	if err = conn.QueryRowContext(ctx, "PRAGMA synchronous").Scan(&level); err == nil {
		_, err = conn.ExecContext(ctx, "PRAGMA synchronous = EXTRA")
	}
	if err != nil {
		return nil, nil, errors.Join(err, conn.Close())
	}
	return conn, func() {
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA synchronous = "+strconv.Itoa(level))
		_ = conn.Close()
	}, nil
}
