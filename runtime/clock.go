package runtime

import (
	"sync"
	"time"
)

// A clock tells the time of day and never goes back. It counts on the
// monotonic clock, and catches up when the wall clock is ahead of that count,
// as after a suspend.
type clock struct {
	wall func(now time.Time) time.Time // the wall clock's reading; tests move it

	mu         sync.Mutex
	anchor     time.Time // when it last caught up, on the monotonic clock
	anchorWall time.Time
}

// One clock serves the process, so that a generator made after a step back
// does not repeat the ticks of an earlier one.
var processClock = newClock(func(now time.Time) time.Time { return now.Round(0) })

func newClock(wall func(time.Time) time.Time) *clock {
	now := time.Now()
	return &clock{wall: wall, anchor: now, anchorWall: wall(now)}
}

// read returns the time of day, and the same moment on the monotonic clock.
func (c *clock) read() (day, monotonic time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	day = c.anchorWall.Add(now.Sub(c.anchor))
	if wall := c.wall(now); wall.After(day) {
		day, c.anchor, c.anchorWall = wall, now, wall
	}
	return day, now
}
