package claim

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// memoryTable is a workerTable with no isolation at all: other claimers may
// run between any two of its operations.
type memoryTable struct {
	*memoryRows
	pause func()
}

type memoryRows struct {
	sync.Mutex
	ends   map[int64]int64
	owners map[[2]int64]*host // of each tick of each worker that was given out
	t      *testing.T
}

func newRows(t *testing.T) *memoryRows {
	return &memoryRows{ends: map[int64]int64{}, owners: map[[2]int64]*host{}, t: t}
}

// record fails the test if another host was given a tick of w, used or not.
func (m *memoryRows) record(h *host, w runtime.Window) {
	m.Lock()
	defer m.Unlock()
	for tick := w.Start; tick < w.End; tick++ {
		key := [2]int64{w.Worker, tick}
		if owner := m.owners[key]; owner != nil && owner != h {
			m.t.Errorf("tick %d of worker %d was given out twice", tick, w.Worker)
			return
		}
		m.owners[key] = h
	}
}

func (m memoryTable) lock() (unlock func()) {
	m.pause()
	m.Lock()
	return m.Unlock
}

func (memoryTable) now() (time.Time, error) { return time.Now(), nil }

func (m memoryTable) latestEnded(lowest, tick int64) (worker, end int64, found bool, err error) {
	defer m.lock()()
	for _, w := range slices.Sorted(maps.Keys(m.ends)) {
		if e := m.ends[w]; w >= lowest && e <= tick && e > end {
			worker, end, found = w, e, true
		}
	}
	return worker, end, found, nil
}

func (m memoryTable) unused(lowest int64) (int64, error) {
	defer m.lock()()
	for m.ends[lowest] != 0 {
		lowest++
	}
	return lowest, nil
}

func (m memoryTable) insert(worker, end int64) error { return m.swap(worker, 0, end) }

func (m memoryTable) swap(worker, oldEnd, newEnd int64) error {
	defer m.lock()()
	if m.ends[worker] != oldEnd {
		return errRaced
	}
	m.ends[worker] = newEnd
	return nil
}

// simLayout has 16 workers, and 4 IDs in a tick.
var simLayout, _ = layout.Spec{Bits: "time:40/node:4/seq:2", Epoch: "1999-01-01", Tick: "100ms"}.Layout()

// skewed returns simLayout as a host sees it whose clock is ahead by skew:
// moving the epoch back is the same as moving the clock forward.
func skewed(skew time.Duration) *runtime.Layout {
	l := *simLayout
	l.EpochMilli -= skew.Milliseconds()
	return &l
}

// A host is a Claimer that runs the real protocol over a bad network.
type host struct {
	runtime.Claimer
	rows *memoryRows

	mu     sync.Mutex
	random *rand.Rand // nil for a sound network
	dead   bool
}

var errNetwork = errors.New("network fault")

func (h *host) roll(n int) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.random == nil {
		return 1
	}
	return h.random.IntN(n)
}

func (h *host) ClaimWindow(ctx context.Context, pool runtime.Pool, held runtime.Window, now int64) (w runtime.Window, err error) {
	h.mu.Lock()
	dead := h.dead
	h.mu.Unlock()
	if dead || h.roll(10) == 0 {
		return w, errNetwork
	}
	table := memoryTable{h.rows, func() {
		if h.roll(100) == 0 {
			time.Sleep(8 * time.Second) // past the caller's timeout, so the write lands late
		}
		time.Sleep(time.Duration(h.roll(3e8)))
	}}
	store := &Store{dialect: mysql, above: -1, window: 10 * time.Second}
	pool.Layout = simLayout
	err = store.retry(ctx, func() error {
		w, err = store.claimWindow(table, pool, held, now)
		return err
	})
	if err == nil {
		h.rows.record(h, w)
	}
	if h.roll(10) == 0 { // committed, but not acknowledged
		return runtime.Window{}, errNetwork
	}
	return w, err
}

func (h *host) kill() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dead = true
}

// TestSimulation has hosts crash, restart with other clocks, stall and lose
// answers. A generator uses every seq of a tick, so any shared tick shows.
func TestSimulation(t *testing.T) {
	skews := []time.Duration{0, 0, 0, 0, time.Second, -3 * time.Second, 20 * time.Second, -20 * time.Second, 2 * time.Minute, time.Hour, -time.Hour}
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				rows, stop := newRows(t), time.Now().Add(5*time.Minute)
				issued := make([][]runtime.Word, 8)
				var wg sync.WaitGroup
				for i := range issued {
					random := rand.New(rand.NewPCG(seed, uint64(i)))
					wg.Go(func() {
						for time.Now().Before(stop) {
							h := &host{rows: rows, random: rand.New(rand.NewPCG(random.Uint64(), 0))}
							issued[i] = append(issued[i], live(t, h, skewed(skews[random.IntN(len(skews))]), random)...)
							h.kill()
							time.Sleep(time.Duration(random.IntN(2e9)))
						}
					})
				}
				wg.Wait()
				time.Sleep(time.Minute) // for claims still under way

				all := slices.Sorted(slices.Values(slices.Concat(issued...)))
				if n := len(all); n < 10_000 || len(slices.Compact(all)) != n {
					t.Errorf("of %d IDs, %d are repeats", n, n-len(slices.Compact(all)))
				}
			})
		})
	}
}

// live returns the IDs of one generator, from its claim to its host's crash.
func live(t *testing.T, h *host, l *runtime.Layout, random *rand.Rand) (issued []runtime.Word) {
	check := func(err error) {
		if err != nil && !errors.Is(err, errNetwork) && !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, runtime.ErrExhausted) {
			t.Error(err)
		}
	}
	g, err := l.ClaimTicker(t.Context(), h)
	check(err)
	for steps := random.IntN(400); g != nil && steps > 0; steps-- {
		batch := make([]runtime.Word, 4)
		if err = g.Fill(batch); err == nil {
			issued = append(issued, batch...)
		}
		if random.IntN(200) == 0 {
			time.Sleep(time.Duration(random.IntN(30)) * time.Second)
		}
		check(err)
	}
	if !slices.IsSorted(issued) {
		t.Error("a generator's IDs do not rise")
	}
	return issued
}

// claimAll returns the workers that generators get until none is left, and then kills their hosts.
func claimAll(t *testing.T, rows *memoryRows, skew time.Duration) (workers []int64) {
	t.Helper()
	for {
		h := &host{rows: rows}
		defer h.kill()
		g, err := skewed(skew).ClaimTicker(t.Context(), h)
		if errors.Is(err, runtime.ErrExhausted) {
			return workers
		}
		id, nextErr := g.Next()
		if err := errors.Join(err, nextErr); err != nil {
			t.Fatal(err)
		}
		workers = append(workers, simLayout.Fields[1].Of(int64(id)))
	}
}

func TestFastClockLeavesHalfOfTheWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rows := newRows(t)
		if got := claimAll(t, rows, 0); len(got) != 16 {
			t.Errorf("at first the workers are %v", got)
		}
		for range 3 {
			claimAll(t, rows, 365*24*time.Hour)
			time.Sleep(11 * time.Second)
		}
		if got := claimAll(t, rows, 0); !slices.Equal(slices.Sorted(slices.Values(got)), []int64{0, 1, 2, 3, 4, 5, 6, 7}) {
			t.Errorf("after a host that is a year ahead, the workers are %v", got)
		}
	})
}

func TestRestartsReuseOneWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rows := newRows(t)
		for range 50 {
			h := &host{rows: rows}
			if _, err := simLayout.ClaimTicker(t.Context(), h); err != nil {
				t.Fatal(err)
			}
			h.kill()
			time.Sleep(10 * time.Second)
		}
		if len(rows.ends) != 1 {
			t.Errorf("the table holds %v", rows.ends)
		}
	})
}
