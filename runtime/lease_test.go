package runtime_test

import (
	"context"
	"errors"
	goruntime "runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// windows is a Claimer that gives worker 1 for 30 seconds at a time, unless it has a fault.
type windows struct {
	runtime.Claimer
	calls atomic.Int64
	fault atomic.Pointer[fault]
}

type fault func(now int64) (runtime.Window, error)

func (c *windows) fail(f fault) { c.fault.Store(&f) }

func (c *windows) ClaimWindow(_ context.Context, _ runtime.Pool, _ runtime.Window, now int64) (runtime.Window, error) {
	c.calls.Add(1)
	if f := c.fault.Load(); f != nil {
		return (*f)(now)
	}
	return runtime.Window{Worker: 1, Start: now, End: now + 30_000}, nil
}

func TestRenewalIsAheadOfNeed(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		c := new(windows)
		ctx, cancel := context.WithCancel(t.Context())
		g := must(bubbleLayout.ClaimTicker(ctx, c))
		cancel() // it bounds only the first claim
		time.Sleep(time.Hour + time.Second)
		expect(t, g, 3_601_000, 1, 0)
		if calls := c.calls.Load(); calls != 361 {
			t.Errorf("%d claims in an idle hour, want one every 10 seconds and none by Next", calls)
		}
	})
}

func TestOutageEndsWithTheWindow(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		c, down := new(windows), errors.New("database is down")
		g := must(bubbleLayout.ClaimTicker(t.Context(), c))
		c.fail(func(int64) (runtime.Window, error) { return runtime.Window{}, down })
		time.Sleep(29_999 * time.Millisecond)
		expect(t, g, 29_999, 1, 0)
		time.Sleep(time.Millisecond)
		if w, err := g.Next(); w != 0 || !errors.Is(err, down) {
			t.Errorf("at the window's end: got %d, %v", w, err)
		}
		synctest.Wait()
		c.fail(func(now int64) (runtime.Window, error) {
			return runtime.Window{Worker: 7, Start: now, End: now + 9}, nil
		})
		expect(t, g, 30_000, 7, 0)
	})
}

func TestSuspendLeavesTheWindow(t *testing.T) {
	inBubble(t, func(t *testing.T, step func(time.Duration)) {
		c := new(windows)
		g := must(bubbleLayout.ClaimTicker(t.Context(), c))
		c.fail(func(now int64) (runtime.Window, error) {
			return runtime.Window{Worker: 2, Start: now, End: now + 9}, nil
		})
		step(time.Hour)
		expect(t, g, 3_600_000, 2, 0)
	})
}

func TestNextOutwaitsNoStuckClaimer(t *testing.T) {
	inBubble(t, func(t *testing.T, step func(time.Duration)) {
		c, stuck := new(windows), make(chan struct{})
		g := must(bubbleLayout.ClaimTicker(t.Context(), c))
		c.fail(func(now int64) (runtime.Window, error) {
			<-stuck
			return runtime.Window{Worker: 9, Start: now, End: now + 1}, nil
		})
		step(time.Minute)
		start := time.Now()
		if _, err := g.Next(); !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != 5*time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		c.fault.Store(nil)
		expect(t, g, 65_000, 1, 0)
		close(stuck) // the late answer must not replace the newer window
		time.Sleep(time.Millisecond)
		expect(t, g, 65_001, 1, 0)
		if calls := c.calls.Load(); calls != 3 {
			t.Errorf("%d claims, want 3", calls)
		}
	})
}

func TestNextGivesUpOnWindowsThatArriveTooLate(t *testing.T) {
	inBubble(t, func(t *testing.T, step func(time.Duration)) {
		c := new(windows)
		g := must(bubbleLayout.ClaimTicker(t.Context(), c))
		c.fail(func(now int64) (runtime.Window, error) {
			step(time.Second)
			return runtime.Window{Worker: 1, Start: now, End: now + 500}, nil
		})
		step(time.Minute)
		if _, err := g.Next(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestDroppedTickerStopsRenewing(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		c := new(windows)
		must(bubbleLayout.ClaimTicker(t.Context(), c))
		goruntime.GC()
		time.Sleep(time.Hour)
		if calls := c.calls.Load(); calls != 1 {
			t.Errorf("%d claims, want 1", calls)
		}
	})
}

// partitions is a Claimer that always gives one number.
type partitions struct {
	runtime.Claimer
	first int64
	pool  runtime.Pool
}

func (c *partitions) ClaimPartitions(_ context.Context, pool runtime.Pool, _ int64) (int64, error) {
	c.pool = pool
	return c.first, nil
}

func TestClaimIsForTheLowestPartitionField(t *testing.T) {
	l, c := newLayout(layout.Spec{Bits: "region:4/shard:4/seq:4"}), &partitions{first: 5}
	if w := must(must(l.ClaimCounter(t.Context(), c, 3)).Next()); w != 0x351 || c.pool.Field.Name != "shard" || c.pool.Scope != 0x300 {
		t.Errorf("got %#x from the pool %+v", w, c.pool)
	}
}

func TestWrongAnswersAreRefused(t *testing.T) {
	l := newLayout(layout.Spec{Bits: "4/4"})
	for _, c := range [][2]int64{{-1, 1}, {16, 1}, {15, 2}, {1, 0}} {
		if _, err := l.ClaimPartitions(t.Context(), &partitions{first: c[0]}, c[1]); !errors.Is(err, runtime.ErrRange) {
			t.Errorf("%d partitions from %d: got %v, want ErrRange", c[1], c[0], err)
		}
	}
	if _, err := l.ClaimCounter(t.Context(), nil); !errors.Is(err, runtime.ErrUnset) {
		t.Errorf("a nil Claimer: got %v, want ErrUnset", err)
	}
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		for _, w := range []runtime.Window{{}, {Start: 1, End: 9}, {Worker: 16, End: 9}, {Worker: -1, End: 9}} {
			c := new(windows)
			c.fail(func(int64) (runtime.Window, error) { return w, nil })
			if _, err := bubbleLayout.ClaimTicker(t.Context(), c); !errors.Is(err, runtime.ErrRange) {
				t.Errorf("%+v: got %v, want ErrRange", w, err)
			}
		}
	})
}
