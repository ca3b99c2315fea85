package claim

import (
	"context"
	"time"

	"github.com/partid/partid/runtime"
)

// ClaimWindow implements [runtime.Claimer]. Programs call it through a
// generated function such as ClaimEventIDGenerator.
func (s *Store) ClaimWindow(ctx context.Context, pool runtime.Pool, held runtime.Window, now int64) (runtime.Window, error) {
	return claimIn(ctx, s, pool, func(tx *tx) (runtime.Window, error) {
		return s.claimWindow(sqlWorkers{tx, s.name, pool.Scope}, pool, held, now)
	})
}

// sqlWorkers is the workerTable in partid_workers.
type sqlWorkers struct {
	tx    *tx
	name  string
	scope int64
}

func (w sqlWorkers) now() (time.Time, error) {
	var milli int64
	_, err := w.tx.scan(`SELECT `+w.tx.dialect.nowMilli, nil, &milli)
	return time.UnixMilli(milli), err
}

func (w sqlWorkers) latestEnded(lowest, tick int64) (worker, end int64, found bool, err error) {
	found, err = w.tx.scan(`SELECT worker, end_tick FROM partid_workers
		WHERE name = ? AND scope = ? AND worker >= ? AND end_tick <= ? ORDER BY end_tick DESC, worker LIMIT 1`,
		[]any{w.name, w.scope, lowest, tick}, &worker, &end)
	return worker, end, found, err
}

func (w sqlWorkers) unused(lowest int64) (int64, error) {
	rows, err := w.tx.QueryContext(w.tx.ctx,
		w.tx.dialect.bind(`SELECT worker FROM partid_workers WHERE name = ? AND scope = ? AND worker >= ? ORDER BY worker`),
		w.name, w.scope, lowest)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	for rows.Next() {
		var worker int64
		if err := rows.Scan(&worker); err != nil {
			return 0, err
		}
		if worker == lowest {
			lowest++
		}
	}
	return lowest, rows.Err()
}

func (w sqlWorkers) insert(worker, end int64) error {
	return w.tx.change(`INSERT INTO partid_workers (name, scope, worker, end_tick) VALUES (?, ?, ?, ?)`, w.name, w.scope, worker, end)
}

func (w sqlWorkers) swap(worker, oldEnd, newEnd int64) error {
	return w.tx.change(`UPDATE partid_workers SET end_tick = ? WHERE name = ? AND scope = ? AND worker = ? AND end_tick = ?`,
		newEnd, w.name, w.scope, worker, oldEnd)
}
