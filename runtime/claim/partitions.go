package claim

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/partid/partid/runtime"
)

// ClaimPartitions implements [runtime.Claimer]. Numbers start at 1, since
// partition 0 is where a table's old auto-increment rows live. Programs call it
// through a generated function such as ClaimOrderIDPartitions.
func (s *Store) ClaimPartitions(ctx context.Context, pool runtime.Pool, n int64) (first int64, err error) {
	return claimIn(ctx, s, pool, func(tx *tx) (int64, error) { return s.takePartitions(tx, pool, n) })
}

func (s *Store) takePartitions(tx *tx, pool runtime.Pool, n int64) (first int64, err error) {
	if n < 1 {
		return 0, fmt.Errorf("%w: cannot claim %d partitions", runtime.ErrRange, n)
	}
	var next int64
	found, err := tx.scan(`SELECT next_partition FROM partid_partitions WHERE name = ? AND scope = ?`+s.dialect.forUpdate,
		[]any{s.name, pool.Scope}, &next)
	if err != nil {
		return 0, err
	}
	first = max(next, s.above+1, 1)
	if left := max(pool.Field.Max()+1-first, 0); n > left {
		return 0, fmt.Errorf("%w: %s numbers end at %d, and %d are left for a claim of %d",
			runtime.ErrExhausted, pool.Field.Name, pool.Field.Max(), left, n)
	}
	if !found {
		return first, tx.change(`INSERT INTO partid_partitions (name, scope, next_partition) VALUES (?, ?, ?)`,
			s.name, pool.Scope, first+n)
	}
	return first, tx.change(`UPDATE partid_partitions SET next_partition = ? WHERE name = ? AND scope = ? AND next_partition = ?`,
		first+n, s.name, pool.Scope, next)
}

// Key returns a Claimer for counter layouts that gives the same partitions
// every time for the same key, such as an input file's name, and those to no
// one else. So a loader that runs twice issues the same IDs twice, on purpose.
func (s *Store) Key(key string) runtime.Claimer { return keyed{s, key} }

type keyed struct {
	store *Store
	key   string
}

func (k keyed) ClaimPartitions(ctx context.Context, pool runtime.Pool, n int64) (int64, error) {
	s := k.store
	if k.key == "" {
		return 0, s.wrap(errors.New("the key is empty; name the input that these IDs are for"))
	}
	// The hash lets a key be any bytes, of any length, on every database.
	sum := sha256.Sum256([]byte(k.key))
	hash := hex.EncodeToString(sum[:])
	var count int64
	first, err := claimIn(ctx, s, pool, func(tx *tx) (first int64, err error) {
		found, err := tx.scan(`SELECT first_partition, partition_count FROM partid_keys WHERE name = ? AND scope = ? AND key_sha256 = ?`,
			[]any{s.name, pool.Scope, hash}, &first, &count)
		if found || err != nil {
			return first, err
		}
		if first, err = s.takePartitions(tx, pool, n); err != nil {
			return 0, err
		}
		count = n
		return first, tx.change(`INSERT INTO partid_keys (name, scope, key_sha256, first_partition, partition_count) VALUES (?, ?, ?, ?, ?)`,
			s.name, pool.Scope, hash, first, n)
	})
	// This error is made out here, where the key's text cannot pass for a conflict.
	if err == nil && n > count {
		return 0, s.wrap(fmt.Errorf("%w: the key %.64q has %d partitions, not %d; use another key", runtime.ErrRange, k.key, count, n))
	}
	return first, err
}

func (k keyed) ClaimWindow(context.Context, runtime.Pool, runtime.Window, int64) (runtime.Window, error) {
	return runtime.Window{}, k.store.wrap(errors.New("a key cannot give the same IDs twice in a time layout; claim from the store itself"))
}
