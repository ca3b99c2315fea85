package runtime

import (
	"context"
	"fmt"
	"time"
	"weak"
)

const (
	// renewTimeout bounds a renewal, and so the wait of a Next that has no
	// window: its caller may hold the connection that the renewal needs.
	renewTimeout = 5 * time.Second
	retryDelay   = time.Second
)

// A lease is a Ticker's hold on a claimed worker. Ticker.mu guards it.
type lease struct {
	claimer Claimer
	pool    Pool
	window  Window
	timer   *time.Timer // starts the next renewal
	pending *renewal    // the one under way
}

type renewal struct {
	done chan struct{}
	err  error // set before done is closed
}

// ClaimTicker returns a Ticker for a worker that it claims, given the values of
// the other partition fields. The Ticker renews the claim in the background
// until it is garbage collected; ctx bounds only the first.
func (l *Layout) ClaimTicker(ctx context.Context, c Claimer, others ...int64) (*Ticker, error) {
	pool, err := l.pool(c, others)
	if err != nil {
		return nil, err
	}
	t, err := l.newTicker(pool.Scope)
	if err != nil {
		return nil, err
	}
	t.lease = &lease{claimer: c, pool: pool}
	window, err := t.claim(ctx, Window{})
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lease.window = window
	// An idle Ticker renews too, or its next caller would wait for the database.
	self := weak.Make(t)
	t.lease.timer = time.AfterFunc(t.untilRenewal(), func() {
		if t := self.Value(); t != nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.renew()
		}
	})
	return t, nil
}

// claim asks for a window that holds the present tick, and checks the answer.
func (t *Ticker) claim(ctx context.Context, held Window) (Window, error) {
	tick, _, err := t.now()
	if err != nil {
		return Window{}, err
	}
	pool := t.lease.pool
	w, err := t.lease.claimer.ClaimWindow(ctx, pool, held, tick)
	if err != nil {
		return Window{}, fmt.Errorf("%s: %w", t.layout.Type, err)
	}
	if !w.holds(tick) {
		return Window{}, t.layout.errorf(ErrRange, "the Claimer gave ticks %d to %d, which lack tick %d", w.Start, w.End, tick)
	}
	_, err = t.layout.pack([]Field{pool.Field}, []int64{w.Worker})
	return w, err
}

// untilRenewal returns a third of what is left of the window.
func (t *Ticker) untilRenewal() time.Duration {
	day, _ := t.clock.read()
	return t.layout.TimeOf(t.lease.window.End).Sub(day) / 3
}

// renew starts a renewal, unless one is under way. The caller holds t.mu.
func (t *Ticker) renew() *renewal {
	if t.lease.pending != nil {
		return t.lease.pending
	}
	r, held := &renewal{done: make(chan struct{})}, t.lease.window
	t.lease.pending = r
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), renewTimeout)
		defer cancel()
		// A driver may ignore ctx, in Commit above all, so it does not get the last word.
		defer context.AfterFunc(ctx, func() {
			t.finish(r, Window{}, fmt.Errorf("%s: no worker was claimed in %s: %w", t.layout.Type, renewTimeout, ctx.Err()))
		})()
		w, err := t.claim(ctx, held)
		t.finish(r, w, err)
	}()
	return r
}

// finish ends r with the first outcome that it gets, and schedules the next renewal.
func (t *Ticker) finish(r *renewal, w Window, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lease.pending != r {
		return
	}
	delay := retryDelay
	if err == nil {
		t.lease.window = w
		if left := t.untilRenewal(); left > 0 {
			delay = left
		} else { // or Next would go on asking for ever
			err = fmt.Errorf("%s: the claim took longer than its window: %w", t.layout.Type, context.DeadlineExceeded)
		}
	}
	t.lease.timer.Reset(delay)
	t.lease.pending, r.err = nil, err
	close(r.done)
}
