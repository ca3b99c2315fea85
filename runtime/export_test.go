package runtime

import (
	"sync/atomic"
	"testing"
	"time"
)

// FakeWallClock gives the Tickers of a test a clock of their own, and returns
// what steps its wall time while the monotonic time runs on.
func FakeWallClock(t *testing.T) (step func(time.Duration)) {
	var offset atomic.Int64
	before := processClock
	processClock = newClock(func(now time.Time) time.Time { return now.Round(0).Add(time.Duration(offset.Load())) })
	t.Cleanup(func() { processClock = before })
	return func(d time.Duration) { offset.Add(int64(d)) }
}
