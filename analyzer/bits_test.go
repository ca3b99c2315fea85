package analyzer_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A randomLayout is the plain reference that partbits is held against.
type randomLayout struct {
	isTime bool
	edges  []int // where the fields start, from 0 up, and where the last ends
}

func drawLayout(t *rapid.T) randomLayout {
	l := randomLayout{isTime: rapid.Bool().Draw(t, "isTime")}
	end := rapid.IntRange(8, 64).Draw(t, "bits")
	highest := end - 2
	if l.isTime {
		end = max(end, 40)
		highest = end - 30
	}
	l.edges = rapid.SliceOfNDistinct(rapid.IntRange(1, highest), 2, 3, rapid.ID).Draw(t, "edges")
	if !l.isTime && rapid.Bool().Draw(t, "twoFields") {
		l.edges = l.edges[:1]
	}
	l.edges = append(l.edges, 0, end)
	slices.Sort(l.edges)
	return l
}

func (l randomLayout) String() string {
	names := []string{"seq", "shard", "region", "zone"}[:len(l.edges)-1]
	options := "start=1"
	if l.isTime {
		names[len(names)-1], options = "time", "epoch=2026-01-01T00:00:00Z tick=1µs"
	}
	var fields []string
	for i, name := range slices.Backward(names) {
		fields = append(fields, fmt.Sprintf("%s:%d", name, l.edges[i+1]-l.edges[i]))
	}
	return "bits=" + strings.Join(fields, "/") + " " + options
}

// isWhole reports whether the bits are one or more fields and no part of another.
func (l randomLayout) isWhole(bits uint64) bool {
	some := false
	for i, low := range l.edges[:len(l.edges)-1] {
		field := span(low, l.edges[i+1])
		if bits&field != 0 && bits&field != field {
			return false
		}
		some = some || bits&field != 0
	}
	return some
}

// isSharding reports whether a small mask picks a shard from bits that spread well.
func (l randomLayout) isSharding(shift int, mask uint64) bool {
	if l.isTime {
		return mask < 1<<16 && shift == l.edges[len(l.edges)-2]
	}
	return mask < 1<<16 && slices.Contains(l.edges, shift) || mask<<shift&span(0, l.edges[len(l.edges)-1]) < 1<<16
}

// span returns the bits from low up to high that an ID can have.
func span(low, high int) uint64 { return (1<<high - 1) &^ (1<<low - 1) & math.MaxInt64 }

func TestPartbitsReportsExactlyTheCutsThroughAField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLayout(t)
		// Half of the positions are on or beside an edge, where the right answers and the near misses are.
		position := rapid.OneOf(rapid.IntRange(0, 62), rapid.Custom(func(t *rapid.T) int {
			return min(max(rapid.SampledFrom(l.edges).Draw(t, "edge")+rapid.SampledFrom([]int{0, 0, 0, -1, 1}).Draw(t, "miss"), 0), 63)
		}))
		for range 20 {
			low, high := position.Draw(t, "low"), position.Draw(t, "high")
			if low >= high || low >= l.edges[len(l.edges)-1] {
				continue
			}
			bits := span(low, high)
			var expr string
			var sharding bool
			switch rapid.IntRange(0, 4).Draw(t, "spelling") {
			case 0:
				expr, bits = fmt.Sprintf("v >> %d", low), span(low, 64)
			case 1:
				expr, bits = fmt.Sprintf("v / %d", int64(1)<<low), span(low, 64)
			case 2:
				expr, sharding = fmt.Sprintf("v >> %d & %#x", low, bits>>low), l.isSharding(low, bits>>low)
			case 3:
				expr, sharding = fmt.Sprintf("v & %#x", bits), l.isSharding(0, bits)
			case 4:
				expr = fmt.Sprintf("v & %#x >> %d", bits, low)
				sharding = l.isSharding(0, bits)
			}
			reports := check(load(idType(l.String()), "package p\n\nfunc F(id ID) int64 { v := id.Int64(); return "+expr+" }"))
			want := 0
			if !l.isWhole(bits&span(0, l.edges[len(l.edges)-1])) && !sharding {
				want = 1
			}
			if len(reports) != want {
				t.Fatalf("%s: %s got %d reports, want %d: %v", l, expr, len(reports), want, reports)
			}
		}
	})
}
