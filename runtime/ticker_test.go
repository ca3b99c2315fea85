package runtime_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// A bubble's clock starts at this layout's epoch.
var bubbleLayout = newLayout(layout.Spec{Bits: "time:30/node:4/seq:2", Epoch: "2000-01-01"})

func inBubble(t *testing.T, test func(t *testing.T, step func(time.Duration))) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, runtime.FakeWallClock(t)) })
}

// expect checks the tick, node and seq of the next ID.
func expect(t *testing.T, g *runtime.Ticker, tick, node, seq int64) {
	t.Helper()
	w, err := g.Next()
	if f, v := bubbleLayout.Fields, int64(w); err != nil || v != tick<<6|node<<2|seq {
		t.Fatalf("got tick %d, node %d, seq %d, %v; want %d, %d, %d", f[0].Of(v), f[1].Of(v), f[2].Of(v), err, tick, node, seq)
	}
}

func TestFullTickWaitsForTheNext(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		g := must(bubbleLayout.NewTicker(3))
		for i := range int64(10) {
			tick := 1 + i/4 // none in the tick in which it was made
			expect(t, g, tick, 3, i%4)
			if !time.Now().Equal(bubbleLayout.TimeOf(tick)) {
				t.Fatalf("an ID of tick %d came at %v", tick, time.Now())
			}
		}
		time.Sleep(time.Millisecond)
		expect(t, g, 4, 3, 0)
	})
}

func TestStepBackRepeatsNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, step func(time.Duration)) {
		time.Sleep(time.Second)
		g := must(bubbleLayout.NewTicker(0))
		expect(t, g, 1001, 0, 0)
		step(-500 * time.Millisecond)
		expect(t, g, 1001, 0, 1)
		time.Sleep(2 * time.Millisecond)
		expect(t, g, 1003, 0, 0)
		expect(t, must(bubbleLayout.NewTicker(0)), 1004, 0, 0)
	})
}

func TestSuspendIsFollowed(t *testing.T) {
	inBubble(t, func(t *testing.T, step func(time.Duration)) {
		g := must(bubbleLayout.NewTicker(0))
		expect(t, g, 1, 0, 0)
		step(time.Hour)
		time.Sleep(time.Millisecond)
		expect(t, g, 3_600_002, 0, 0)
	})
}

func TestClockOutsideTheLayout(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		if _, err := newLayout(layout.Spec{Preset: "twitter"}).NewTicker(0, 0); !errors.Is(err, runtime.ErrClock) {
			t.Errorf("before the epoch: got %v, want ErrClock", err)
		}
		g := must(bubbleLayout.NewTicker(0))
		time.Sleep(time.Until(bubbleLayout.End()) - time.Millisecond)
		expect(t, g, 1<<30-1, 0, 0)
		dst := make([]runtime.Word, 4)
		if err := g.Fill(dst); !errors.Is(err, runtime.ErrClock) || slices.Max(dst) != 0 {
			t.Errorf("across the end, Fill gives %v, %v; want nothing and ErrClock", dst, err)
		}
		if w, err := g.Next(); w != 0 || !errors.Is(err, runtime.ErrClock) {
			t.Errorf("past the end: got %d, %v; want ErrClock", w, err)
		}
	})
}

func TestFillWithSeqAboveThePartition(t *testing.T) {
	inBubble(t, func(t *testing.T, _ func(time.Duration)) {
		l := newLayout(layout.Spec{Bits: "time:30/seq:4/machine:5", Epoch: "2000-01-01"})
		g := must(l.NewTicker(9))
		got := make([]runtime.Word, 200)
		got[0] = must(g.Next())
		must(0, g.Fill(got[1:199]))
		got[199] = must(g.Next())
		for i, w := range got {
			if want := must(l.NewAt(l.TimeOf(int64(1+i/16)), int64(i%16), 9)); w != want {
				t.Fatalf("ID %d is %d, want %d", i, w, want)
			}
		}
	})
}

func TestTickerOnTheRealClock(t *testing.T) {
	l := newLayout(layout.Spec{Bits: "time:50/node:4/seq:8", Epoch: "2020-01-01", Tick: "10us"})
	g := must(l.NewTicker(5))
	issued := make([][]runtime.Word, 16)
	var wg sync.WaitGroup
	for i := range issued {
		wg.Go(func() {
			batch := make([]runtime.Word, i)
			for range 500 {
				must(0, g.Fill(batch))
				issued[i] = append(append(issued[i], batch...), must(g.Next()))
			}
			if !slices.IsSorted(issued[i]) {
				t.Error("a goroutine's IDs do not rise")
			}
		})
	}
	wg.Wait()
	all := slices.Concat(issued...)
	for range 20 { // a generator made for each ID
		all = append(all, must(must(l.NewTicker(5)).Next()))
	}
	if slices.ContainsFunc(all, func(w runtime.Word) bool { return l.Fields[1].Of(int64(w)) != 5 }) {
		t.Error("seq ran into the node")
	}
	slices.Sort(all)
	if n := len(all); len(slices.Compact(all)) != n {
		t.Error("an ID was issued twice")
	}
}
