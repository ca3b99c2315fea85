package contacts

import (
	"context"
	"database/sql"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

const ddl = "CREATE TABLE IF NOT EXISTS `contacts` (`id` bigint NOT NULL AUTO_INCREMENT, `name` text, `email` text, PRIMARY KEY (`id`))"

type contact struct {
	id          int64
	name, email string
}
type batcher struct {
	db      *sql.DB
	pending []contact
	limit   int
}

func (b *batcher) add(ctx context.Context, c contact) error {
	b.pending = append(b.pending, c)
	if len(b.pending) < b.limit {
		return nil
	}
	return b.flush(ctx)
}

func (b *batcher) flush(ctx context.Context) error {
	if len(b.pending) == 0 {
		return nil
	}
	marks := make([]string, 0, len(b.pending))
	args := make([]any, 0, 3*len(b.pending))
	for _, c := range b.pending {
		marks = append(marks, "(?, ?, ?)")
		args = append(args, c.id, c.name, c.email)
	}
	_, err := b.db.ExecContext(ctx, "INSERT INTO contacts (id, name, email) VALUES "+strings.Join(marks, ","), args...)
	b.pending = b.pending[:0]
	return err
}

func Import(ctx context.Context, db *sql.DB, src io.Reader) (int64, error) {
	if _, err := db.ExecContext(ctx, ddl); err != nil {
		return 0, err
	}
	r := csv.NewReader(src)
	r.FieldsPerRecord = 2
	b := &batcher{db: db, limit: 500}
	var n int64
	for {
		rec, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return n, fmt.Errorf("record %d: %w", n, err)
		}
		err = b.add(ctx, contact{id: n, name: rec[0], email: strings.ToLower(rec[1])}) // want `n may be 0, and MySQL renumbers 0 in AUTO_INCREMENT column contacts.id`
		if err != nil {
			return n, err
		}
		n++
	}
	return n, b.flush(ctx)
}
