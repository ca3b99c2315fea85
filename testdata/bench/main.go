// Bench times generated types beside their peers and the hardware's floors,
// and prints the table of ratios that docs/performance.md quotes. Run it in
// its own directory.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"time"
)

// A loop does its operation n times.
type loop func(n int)

// A row compares partid with the fastest of some others.
type row struct {
	operation string
	ours      loop
	others    map[string]loop
	target    float64       // the least ratio aimed for, or 0
	per       int           // IDs in one operation, if more than one
	length    time.Duration // of one timing; short if 0
}

const (
	short    = 500 * time.Microsecond // mostly within one time slice
	long     = 30 * time.Millisecond  // outlasts the start of goroutines or processes
	veryLong = 300 * time.Millisecond // spans many ticks
)

var only = flag.String("run", "", "time only the operations that match this `regexp`")

func main() {
	flag.Parse()
	pattern := must(regexp.Compile(*only))
	commands, cleanUp := commandRows()
	defer cleanUp()

	fmt.Printf("%s %s/%s, %d cores. Times are per ID, or per run of a command.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Operation | partid | Compared with | Its time | Ratio | Target |")
	fmt.Println("|---|--:|---|--:|--:|--:|")
	for _, r := range slices.Concat(issueRows(), fullTickRows(), encodingRows(), commands) {
		if pattern.MatchString(r.operation) {
			r.print()
		}
	}
}

func (r row) print() {
	// Taking turns spreads the machine's noise evenly, and the median sets it aside.
	length := cmp.Or(r.length, short)
	rounds := map[time.Duration]int{short: 301, long: 21, veryLong: 7}[length]
	ours, others := newSample(r.ours, length), map[string]*sample{}
	for name, l := range r.others {
		others[name] = newSample(l, length)
	}
	for range rounds {
		ours.add()
		for _, s := range others {
			s.add()
		}
	}
	bestName, best := "", math.Inf(1)
	for name, s := range others {
		if s.median() < best {
			bestName, best = name, s.median()
		}
	}
	ratio, target := best/ours.median(), ""
	if r.target > 0 {
		target = fmt.Sprint(r.target)
	}
	if ratio < r.target {
		target += ", missed"
	}
	per := float64(max(r.per, 1))
	fmt.Printf("| %s | %s | %s | %s | %.3g | %s |\n", r.operation, format(ours.median()/per), bestName, format(best/per), ratio, target)
}

func format(nanoseconds float64) string {
	switch {
	case nanoseconds >= 999.5e6:
		return fmt.Sprintf("%.3g s", nanoseconds/1e9)
	case nanoseconds >= 999.5e3:
		return fmt.Sprintf("%.3g ms", nanoseconds/1e6)
	case nanoseconds >= 999.5:
		return fmt.Sprintf("%.3g µs", nanoseconds/1e3)
	}
	return fmt.Sprintf("%.3g ns", nanoseconds)
}

// A sample holds the times of one operation, in nanoseconds.
type sample struct {
	loop  loop
	n     int
	times []float64
}

// newSample warms l up, and finds how many operations last for length.
func newSample(l loop, length time.Duration) *sample {
	l(1)
	s := &sample{loop: l, n: 1}
	for min(s.run(), s.run()) < length {
		s.n *= 2
	}
	return s
}

func (s *sample) run() time.Duration {
	start := time.Now()
	s.loop(s.n)
	return time.Since(start)
}

func (s *sample) add() { s.times = append(s.times, float64(s.run())/float64(s.n)) }

func (s *sample) median() float64 { return slices.Sorted(slices.Values(s.times))[len(s.times)/2] }

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
