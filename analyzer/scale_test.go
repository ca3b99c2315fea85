package analyzer_test

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/go/packages"
)

// A shape is a program that grows in one direction. In each, Load has the one fault.
type shape struct {
	name   string
	size   int
	source func(n int) string
}

// repeat returns n copies of text, with $i for the copy's number and $j for the next.
func repeat(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.NewReplacer("$i", strconv.Itoa(i), "$j", strconv.Itoa(i+1)).Replace(text) + "\n")
	}
	return all.String()
}

const (
	insert   = `db.Exec("INSERT INTO t (id) VALUES (?)", id)`
	callZero = "func Load(db *sql.DB) { for i := range 9 { f0(db, i) } }\n"
)

var shapes = []shape{
	{"functions", 1000, func(n int) string {
		return callZero + repeat(n, "func f$i(db *sql.DB, id int) { "+insert+" }")
	}},
	{"depth", 1000, func(n int) string {
		return callZero + repeat(n, "func f$i(db *sql.DB, id int) { f$j(db, id) }") + fmt.Sprintf("func f%d(db *sql.DB, id int) { %s }", n, insert)
	}},
	{"depth of results", 1000, func(n int) string {
		return "func Load(db *sql.DB) { for i := range 9 { id := f0(i); " + insert + " } }\n" +
			repeat(n, "func f$i(id int) int { return f$j(id) }") + fmt.Sprintf("func f%d(id int) int { return id }", n)
	}},
	{"depth with an insert at each", 1000, func(n int) string {
		return "func Load(db *sql.DB) { for i := range 9 { f0(db, i, 1) } }\n" +
			repeat(n, `func f$i(db *sql.DB, id, n int) { db.Exec("INSERT INTO t$i (id) VALUES (?)", n); f$j(db, id, n) }`) +
			fmt.Sprintf("func f%d(db *sql.DB, id, _ int) { %s }", n, insert)
	}},
	{"cycles", 1000, func(n int) string {
		return callZero + repeat(n, "func f$i(db *sql.DB, id int) { f$j(db, id); f$i(db, id) }") +
			fmt.Sprintf("func f%d(db *sql.DB, id int) { %s; f0(db, id) }", n, insert)
	}},
	{"inserts", 500, func(n int) string {
		return callZero + "func f0(db *sql.DB, id int) { var err error\n" +
			repeat(n, `if _, err = db.Exec("INSERT INTO t$i (rank) VALUES (?)", id); err != nil { return }`) + insert + "}"
	}},
	{"fields", 200, func(n int) string {
		return "type row struct {\nid int\n" + repeat(n, "f$i int") + "}\n" +
			"func Load(db *sql.DB) { for i := range 9 { r := &row{id: i,\n" + repeat(n, "f$i: i + $j,") + "}; save(db, r) } }\n" +
			`func save(db *sql.DB, r *row) { db.Exec("INSERT INTO t (id` + strings.ReplaceAll(repeat(n, ", f$i"), "\n", "") +
			") VALUES (?" + strings.Repeat(", ?", n) + `)", r.id,` + repeat(n, "r.f$i,") + ") }"
	}},
	{"fields set on branches", 200, func(n int) string {
		return "type row struct {\nid int\n" + repeat(n, "f$i int") + "}\n" +
			"func Load(db *sql.DB, set func() bool) { for i := range 9 { r := &row{id: i}\n" + repeat(n, "if set() { r.f$i = $j }") + "save(db, r) } }\n" +
			"func save(db *sql.DB, r *row) { id := r.id; " + insert + " }"
	}},
	{"tables", 500, func(n int) string {
		return callZero + "func f0(db *sql.DB, id int) { " + insert + " }\n" +
			repeat(n, `const _ = "CREATE TABLE t$i (id BIGINT PRIMARY KEY, name TEXT)"`+"\n"+
				`func G$i(db *sql.DB) { for id := range 9 { db.Exec("INSERT INTO t$i (id) VALUES (?)", id) } }`)
	}},
}

func (s shape) load(factor int) *packages.Package {
	return load("package p\n\nimport \"database/sql\"\n\n" + s.source(s.size*factor))
}

// TestScale counts bytes allocated, which unlike time are the same on any machine.
func TestScale(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			allocated := func(factor int) float64 {
				pkg := s.load(factor)
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				reports := check(pkg)
				runtime.ReadMemStats(&after)
				if len(reports) != 1 {
					t.Errorf("at size %d, got %d reports, want 1", s.size*factor, len(reports))
				}
				return float64(after.TotalAlloc - before.TotalAlloc)
			}
			small, large := allocated(1), allocated(10)
			if t.Logf("%.0f MB, then %.0f MB", small/1e6, large/1e6); large > 13*small {
				t.Errorf("ten times the size allocates %.1f times the memory", large/small)
			}
		})
	}
}

// BenchmarkScale reports the time for one large program over that for a small one, a tenth of its size.
func BenchmarkScale(b *testing.B) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			pkgs := [...]*packages.Package{s.load(1), s.load(10)}
			var spent [2]time.Duration
			for b.Loop() {
				for i, runs := range [...]int{10, 1} { // so that both pay for their garbage
					runtime.GC()
					start := time.Now()
					for range runs {
						check(pkgs[i])
					}
					spent[i] += time.Since(start) / time.Duration(runs)
				}
			}
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "large/small")
		})
	}
}
