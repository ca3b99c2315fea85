package runtime_test

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// takeBy issues n IDs through Next (if n is 1), Fill or Reserve.
func takeBy(c *runtime.Counter, method, n int) ([]runtime.Word, error) {
	ids := make([]runtime.Word, n)
	if n == 1 && method == 0 {
		var err error
		ids[0], err = c.Next()
		return ids, err
	}
	if method == 1 {
		return ids, c.Fill(ids)
	}
	block, err := c.Reserve(n)
	for i := range block.Len() {
		ids[i] = block.At(i)
	}
	return ids, err
}

func TestCounterEndsWithItsPartition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLayout(t)
		for l.IsTime() {
			l = anyLayout(t)
		}
		var partition []int64
		for _, f := range l.Partitions() {
			partition = append(partition, rapid.Int64Range(0, f.Max()).Draw(t, f.Name))
		}
		word := func(seq int64) runtime.Word { return must(l.New(append(slices.Clone(partition), seq)...)) }
		next := max(l.Seq().Max()-rapid.Int64Range(-1, 60).Draw(t, "left"), l.Start)
		var last runtime.Word
		if next > l.Start {
			last = word(next - 1)
		}
		c := must(l.NewCounter(last, partition...))
		for range 12 {
			n := rapid.IntRange(0, 20).Draw(t, "n")
			got, err := takeBy(c, rapid.IntRange(0, 2).Draw(t, "method"), n)
			want, wantErr := make([]runtime.Word, n), runtime.ErrExhausted
			if int64(n) <= l.Seq().Max()+1-next {
				for i := range want {
					want[i] = word(next)
					next++
				}
				wantErr = nil
			}
			if !slices.Equal(got, want) || !errors.Is(err, wantErr) {
				t.Fatalf("%v: got %v, %v; want %v, %v", l, got, err, want, wantErr)
			}
		}
	})
}

func TestGoroutinesCrossTheEndOfTheLastPartition(t *testing.T) {
	const size = 100_000
	l := newLayout(layout.Spec{Preset: "spark"})
	last := must(l.FromInt64(math.MaxInt64 - size))
	c := must(l.NewCounter(last, l.Fields[0].Max()))
	issued := make([][]runtime.Word, 48)
	var wg sync.WaitGroup
	for g := range issued {
		wg.Go(func() {
			for failures := 0; failures < 100; {
				ids, err := takeBy(c, g%3, 1+g%3*g)
				if errors.Is(err, runtime.ErrExhausted) {
					failures++
					continue
				}
				issued[g] = append(issued[g], must(ids, err)...)
			}
		})
	}
	wg.Wait()
	all := slices.Sorted(slices.Values(slices.Concat(issued...)))
	if len(all) != size || all[0] != last+1 || all[size-1].Int64(1) != math.MaxInt64 || len(slices.Compact(all)) != size {
		t.Errorf("%d IDs were issued, from %d to %d; want %d distinct ones", len(all), all[0], all[len(all)-1], size)
	}
}

func TestCounterRefusals(t *testing.T) {
	l := newLayout(layout.Spec{})
	_, negative := l.NewCounter(0, -1)
	_, signBit := l.NewCounter(0, 1<<30)
	_, below := l.NewCounter(must(l.New(1, 1<<33-1)), 2)
	_, above := l.NewCounter(must(l.New(3, 1)), 2)
	_, count := must(l.NewCounter(0, 1)).Reserve(-1)
	for i, err := range []error{negative, signBit, below, above, count} {
		if !errors.Is(err, runtime.ErrRange) {
			t.Errorf("case %d: got %v, want ErrRange", i, err)
		}
	}
}

func TestBlockIndexPanics(t *testing.T) {
	block := must(must(newLayout(layout.Spec{}).NewCounter(0, 1)).Reserve(2))
	for _, i := range []int{-1, 2} {
		func() {
			defer func() { _ = recover() }()
			t.Errorf("At(%d) = %d", i, block.At(i))
		}()
	}
}
