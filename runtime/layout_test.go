package runtime_test

import (
	"errors"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

func TestFieldsPackLikeTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLayout(t)
		fields := make([]int64, len(l.Fields))
		for i, f := range l.Fields {
			inside := rapid.Int64Range(0, f.Max())
			fields[i] = rapid.OneOf(inside, inside, inside, rapid.SampledFrom([]int64{-1, 0, f.Max(), f.Max() + 1})).Draw(t, f.Name)
		}
		w, err := l.New(fields...)
		if l.IsTime() {
			at := time.UnixMilli(l.EpochMilli).UnixMicro() + fields[0]*l.Tick.Microseconds()
			within := time.Duration(rapid.Int64Range(0, int64(l.Tick)-1).Draw(t, "within"))
			if fields[0] >= 0 && !l.TimeOf(fields[0]).Equal(time.UnixMicro(at)) {
				t.Fatalf("%v: tick %d begins at %v", l, fields[0], l.TimeOf(fields[0]))
			}
			w, err = l.NewAt(time.UnixMicro(at).Add(within), fields[1:]...)
		}
		want, ok := referencePack(l, fields)
		if !ok {
			if w != 0 || !errors.Is(err, runtime.ErrRange) {
				t.Fatalf("%v: %v gives %d, %v; want ErrRange", l, fields, w, err)
			}
			return
		}
		if err != nil || w == 0 || w.Int64(l.Offset()) != want {
			t.Fatalf("%v: %v gives %d, %v; want %d", l, fields, w, err, want)
		}
		for i, f := range l.Fields {
			if f.Of(want) != fields[i] || f.Of(-1) != -1 {
				t.Fatalf("%v: %s of %d is %d, want %d", l, f.Name, want, f.Of(want), fields[i])
			}
		}
	})
}

func TestValuesAreValidLikeTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLayout(t)
		v := rapid.OneOf(rapid.Int64(), rapid.SampledFrom([]int64{0, l.Max(), l.Max() + 1, l.Seq().Max() + 1, math.MaxInt64})).Draw(t, "v")
		w, err := l.FromInt64(v)
		if want := referenceValid(l, v); (err == nil) != want || want && w.Int64(l.Offset()) != v {
			t.Fatalf("%v: FromInt64(%d) = %d, %v; valid is %v", l, v, w, err, want)
		}
	})
}

func TestBetween(t *testing.T) {
	l := newLayout(layout.Spec{Bits: "time:10/node:2/seq:2", Epoch: "2026-01-01", Tick: "1s"})
	at := func(seconds float64) time.Time { return l.TimeOf(0).Add(time.Duration(seconds * 1e9)) }
	for _, c := range []struct {
		from, to    time.Time
		first, last runtime.Word // 0 for an error
	}{
		{at(1.9), at(2), 16, 47},
		{at(0), at(0), 1, 15},
		{time.Time{}, at(1e9), 1, 1<<14 - 1},
		{time.Unix(-1<<60, 0), time.Unix(1<<60, 0), 1, 1<<14 - 1},
		{at(2), at(1), 0, 0},
		{at(-2), at(-0.1), 0, 0},
		{at(1024), at(2000), 0, 0},
	} {
		first, last, err := l.Between(c.from, c.to)
		if first != c.first || last != c.last || errors.Is(err, runtime.ErrRange) != (c.first == 0) {
			t.Errorf("Between(%v, %v) = %d, %d, %v; want %d, %d", c.from, c.to, first, last, err, c.first, c.last)
		}
	}
}
