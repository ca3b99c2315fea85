package claim

import (
	"errors"
	"fmt"
	"time"

	"github.com/partid/partid/runtime"
)

// This file is the window protocol. A worker's row holds the end of its last
// window. That only rises, by compare-and-swap, and whoever raises it owns the
// ticks in between. No clock has a part in this, so none can cause a repeat;
// clocks only decide which worker is worth asking for.

// maxLead is how far a host's clock may be ahead of the database's before the
// host is kept to half of the workers.
const maxLead = time.Minute

// minTicks leaves time to renew a window, however long a tick is.
const minTicks = 4

// A workerTable is the rows of one pool, within one transaction.
type workerTable interface {
	// now returns the database's time.
	now() (time.Time, error)
	// latestEnded returns the worker, from lowest up, whose window ended last but not after tick.
	latestEnded(lowest, tick int64) (worker, end int64, found bool, err error)
	// unused returns the first worker, from lowest up, that has no row.
	unused(lowest int64) (int64, error)
	// insert and swap fail with a conflict if another has come first.
	insert(worker, end int64) error
	swap(worker, oldEnd, newEnd int64) error
}

// claimWindow extends held, or else takes a worker that is free at the tick now.
func (s *Store) claimWindow(table workerTable, pool runtime.Pool, held runtime.Window, now int64) (runtime.Window, error) {
	l := pool.Layout
	end := now + max(int64(s.window/l.Tick), minTicks)

	// A host with a fast clock leaves windows that end in everyone else's
	// future. Keeping it to the upper half leaves them the lower.
	dbTime, err := table.now()
	if err != nil {
		return runtime.Window{}, err
	}
	lowest, highest := s.above+1, pool.Field.Max()
	lead := l.TimeOf(now).Sub(dbTime)
	if lead > maxLead && lowest <= highest {
		lowest += (highest + 1 - lowest) / 2
	}

	if held.End > held.Start && held.Worker >= lowest && now >= held.Start {
		if end <= held.End {
			return held, nil
		}
		if err := table.swap(held.Worker, held.End, end); !errors.Is(err, errRaced) {
			return runtime.Window{Worker: held.Worker, Start: held.Start, End: end}, err
		}
	}

	// The window that ended last is the least use to a slower clock, and a fast
	// host that restarts gets its own back rather than spoiling another.
	worker, oldEnd, found, err := table.latestEnded(lowest, now)
	if err != nil {
		return runtime.Window{}, err
	}
	if found {
		return runtime.Window{Worker: worker, Start: now, End: end}, table.swap(worker, oldEnd, end)
	}
	if worker, err = table.unused(lowest); err != nil {
		return runtime.Window{}, err
	}
	if worker <= highest {
		return runtime.Window{Worker: worker, Start: now, End: end}, table.insert(worker, end)
	}
	remedy := fmt.Sprintf("one is free %s after its generator is gone", l.TimeOf(end).Sub(l.TimeOf(now)))
	if lead.Abs() > maxLead {
		remedy = fmt.Sprintf("set the clocks: this host's is off the database's by %s", lead.Round(time.Second))
	}
	return runtime.Window{}, fmt.Errorf("%w: no %s from %d to %d is free; %s", runtime.ErrExhausted, pool.Field.Name, lowest, highest, remedy)
}
