package runtime

import (
	"sync"
	"sync/atomic"
	"time"
)

// A Ticker issues the IDs of a time layout. It is safe for concurrent use. A
// nil Ticker issues nothing.
type Ticker struct {
	layout    *Layout
	clock     *clock
	seq       Field
	seqMax    int64
	partition int64 // the partition fields, packed; without the worker if that is claimed
	made      time.Time
	tickEnd   atomic.Int64 // when the tick of last is over, as a time.Duration since made

	// mu is held to move last to another tick, and guards lease.
	mu    sync.Mutex
	lease *lease // nil unless the worker is claimed

	_    cacheLine
	last atomic.Uint64 // the ID last issued; it only rises
	_    cacheLine
}

// NewTicker returns a Ticker for the given partition fields.
func (l *Layout) NewTicker(partition ...int64) (*Ticker, error) {
	packed, err := l.pack(l.Partitions(), partition)
	if err != nil {
		return nil, err
	}
	return l.newTicker(packed)
}

func (l *Layout) newTicker(partition int64) (*Ticker, error) {
	t := &Ticker{layout: l, clock: processClock, seq: l.Seq(), seqMax: l.Seq().Max(), partition: partition, made: time.Now()}
	tick, _, err := t.now()
	if err != nil {
		return nil, err
	}
	// An earlier generator may have used this tick, so it counts as full.
	t.last.Store(uint64(tick<<l.Fields[0].Shift | t.seqMax<<t.seq.Shift))
	return t, nil
}

// now returns the present tick, and when it is over as a time since t.made.
func (t *Ticker) now() (tick int64, end time.Duration, err error) {
	day, monotonic := t.clock.read()
	tick, ok := t.layout.tickOf(day)
	if !ok {
		return 0, 0, t.layout.spanError(ErrClock, day)
	}
	return tick, monotonic.Sub(t.made) + t.layout.TimeOf(tick+1).Sub(day), nil
}

// Next returns the next ID. When the tick is full it waits for the next.
func (t *Ticker) Next() (Word, error) {
	if t == nil {
		return 0, errNoGenerator
	}
	first, _, err := t.take(1)
	return first, err
}

// Fill sets dst to the next IDs, over as many ticks as they need. On an error
// it leaves dst alone.
func (t *Ticker) Fill(dst []Word) error {
	if t == nil {
		return errNoGenerator
	}
	runs := make([]Block, 0, 8)
	for need := len(dst); need > 0; {
		first, n, err := t.take(int64(need))
		if err != nil {
			return err
		}
		runs = append(runs, Block{first, int(n)})
		need -= int(n)
	}
	for _, run := range runs {
		count(dst[:run.len], run.first, 1<<t.seq.Shift)
		dst = dst[run.len:]
	}
	return nil
}

// take issues between 1 and want IDs of one tick. Within a tick it reads only
// the monotonic clock, which costs half as much as time.Now.
func (t *Ticker) take(want int64) (first Word, n int64, err error) {
	for {
		if time.Since(t.made) < time.Duration(t.tickEnd.Load()) {
			if first, n = t.takeRest(want); n > 0 {
				return first, n, nil
			}
		}
		if first, n, err = t.advance(want); n > 0 || err != nil {
			return first, n, err
		}
	}
}

// takeRest issues up to want of the IDs that are left in the tick of t.last.
func (t *Ticker) takeRest(want int64) (first Word, n int64) {
	shift := t.seq.Shift & 63
	for {
		last := t.last.Load()
		n = min(want, t.seqMax&^int64(last>>shift))
		if n == 0 || t.last.CompareAndSwap(last, last+uint64(n)<<shift) {
			return Word(last + 1<<shift), n
		}
	}
}

// advance issues up to want IDs of the present tick. If it cannot, it waits
// for the next tick or for a worker, and returns none.
func (t *Ticker) advance(want int64) (first Word, n int64, err error) {
	t.mu.Lock()
	tick, end, err := t.now()
	if err != nil {
		t.mu.Unlock()
		return 0, 0, err
	}
	timeField := t.layout.Fields[0]
	if tick <= timeField.Of(int64(t.last.Load())) {
		first, n = t.takeRest(want)
		t.mu.Unlock()
		if n == 0 {
			time.Sleep(end - time.Since(t.made))
		}
		return first, n, nil
	}
	partition := t.partition
	if t.lease != nil {
		if !t.lease.window.holds(tick) {
			r := t.renew()
			t.mu.Unlock()
			<-r.done
			return 0, 0, r.err
		}
		partition |= t.lease.window.Worker << t.lease.pool.Field.Shift
	}
	first, n = Word(tick<<timeField.Shift|partition), min(want, t.seqMax+1)
	t.last.Store(uint64(first) + uint64(n-1)<<t.seq.Shift)
	t.tickEnd.Store(int64(end))
	t.mu.Unlock()
	return first, n, nil
}
