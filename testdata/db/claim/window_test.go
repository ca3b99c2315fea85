package claim_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/partid/partid/internal/layout"
	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime"
	"github.com/partid/partid/runtime/claim"
)

func TestWindows(t *testing.T) {
	l, err := layout.Spec{Bits: "time:41/node:2/seq:12", Epoch: "2020-01-01"}.Layout()
	if err != nil {
		t.Fatal(err)
	}
	each(t, func(f fixture) {
		store, pool := f.open("events"), runtime.Pool{Layout: l, Field: l.Fields[1]}
		// Ticks long past, so that this host's clock is not ahead of the database's.
		want := func(held runtime.Window, now, worker, start int64) runtime.Window {
			f.Helper()
			got, err := store.ClaimWindow(f.Context(), pool, held, now)
			if want := (runtime.Window{Worker: worker, Start: start, End: now + 30_000}); got != want {
				f.Fatalf("at tick %d, holding %v: got %v, %v; want %v", now, held, got, err, want)
			}
			return got
		}
		var none runtime.Window
		first := want(none, 0, 0, 0)
		first = want(first, 10_000, 0, 0)
		want(none, 39_999, 1, 39_999) // worker 0 has a tick left
		want(none, 40_000, 0, 40_000)
		want(first, 20_000, 2, 20_000) // the first holder has lost it, whatever its clock says

		// A host whose clock is ahead of the database's is kept to the upper half.
		ahead := time.Since(l.TimeOf(0)).Milliseconds() + time.Hour.Milliseconds()
		want(none, ahead, 2, ahead)
		want(none, ahead, 3, ahead)
		_, err := store.ClaimWindow(f.Context(), pool, none, ahead)
		f.wantError(err, runtime.ErrExhausted, "no node from 2 to 3 is free; set the clocks")

		now := time.Since(l.TimeOf(0)).Milliseconds()
		want(none, now, 0, now)
		want(none, now, 1, now)
		_, err = store.ClaimWindow(f.Context(), pool, none, now)
		f.wantError(err, runtime.ErrExhausted, "no node from 0 to 3 is free; one is free 30s after its generator is gone")
	})
}

func TestNextWhileHoldingTheLastConnection(t *testing.T) {
	each(t, func(f fixture) {
		f.Parallel()
		f.db.SetMaxOpenConns(1)
		gen, err := ids.ClaimEventIDGenerator(f.Context(), f.open("events", claim.Window(3*time.Second), claim.Above(9)))
		f.check(err)
		tx, err := f.db.BeginTx(f.Context(), nil)
		f.check(err)
		for err == nil { // until the window is over
			_, err = gen.Next()
			time.Sleep(10 * time.Millisecond)
		}
		f.wantError(err, context.DeadlineExceeded, "EventID: ")
		f.check(tx.Rollback())

		// A renewal that was already waiting has asked for a window that is now
		// past, and on a busy machine the next may be too slow as well.
		id, err := gen.Next()
		for giveUp := time.Now().Add(time.Minute); errors.Is(err, context.DeadlineExceeded) && time.Now().Before(giveUp); {
			id, err = gen.Next()
		}
		if err != nil || id.Node() <= 9 {
			f.Errorf("once the connection is free: node %d, %v", id.Node(), err)
		}
	})
}
