package runtime

import (
	"context"
	"fmt"
	"slices"
)

// A Claimer hands out values of a layout's lowest partition field, so that no
// two generators issue the same ID. Package claim has one for SQL databases.
// Its methods may be called concurrently, and return only what is durably
// recorded.
type Claimer interface {
	// ClaimPartitions returns the first of n consecutive values for a counter
	// layout. No other caller ever gets any of them.
	ClaimPartitions(ctx context.Context, pool Pool, n int64) (first int64, err error)

	// ClaimWindow returns a window for a time layout that holds the tick now,
	// and lasts for a while after it. It extends held if it can, which is the
	// caller's last window or else empty. No tick of a worker is ever given to
	// two callers.
	ClaimWindow(ctx context.Context, pool Pool, held Window, now int64) (Window, error)
}

// A Pool is the set of numbers that a claim draws on.
type Pool struct {
	Layout *Layout
	Field  Field // the lowest partition field; the numbers are its values
	Scope  int64 // the other partition fields, packed; each scope has numbers of its own
}

// A Window is the right to use a worker number in the ticks from Start up to,
// but not including, End.
type Window struct{ Worker, Start, End int64 }

func (w Window) holds(tick int64) bool { return w.Start <= tick && tick < w.End }

// pool takes the values of all the partition fields but the lowest.
func (l *Layout) pool(c Claimer, others []int64) (Pool, error) {
	if c == nil {
		return Pool{}, l.errorf(ErrUnset, "the Claimer is nil; get one from claim.Open")
	}
	fields := l.Partitions()
	lowest := len(fields) - 1
	scope, err := l.pack(fields[:lowest], others)
	return Pool{Layout: l, Field: fields[lowest], Scope: scope}, err
}

// ClaimPartitions claims n consecutive values of a counter layout's lowest
// partition field, given the values of the others, and returns the first.
func (l *Layout) ClaimPartitions(ctx context.Context, c Claimer, n int64, others ...int64) (int64, error) {
	pool, err := l.pool(c, others)
	if err != nil {
		return 0, err
	}
	if n < 1 {
		return 0, l.errorf(ErrRange, "cannot claim %d partitions", n)
	}
	first, err := c.ClaimPartitions(ctx, pool, n)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", l.Type, err)
	}
	if first < 0 || n-1 > pool.Field.Max()-first {
		return 0, l.errorf(ErrRange, "the Claimer gave %d values from %d, and %s ends at %d", n, first, pool.Field.Name, pool.Field.Max())
	}
	return first, nil
}

// ClaimCounter returns a Counter for a partition that it claims.
func (l *Layout) ClaimCounter(ctx context.Context, c Claimer, others ...int64) (*Counter, error) {
	claimed, err := l.ClaimPartitions(ctx, c, 1, others...)
	if err != nil {
		return nil, err
	}
	return l.NewCounter(0, append(slices.Clip(others), claimed)...)
}
