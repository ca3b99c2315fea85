package runtime

import (
	"math"
	"time"
)

// TimeOf returns the moment, in UTC, at which a time layout's tick begins. For
// -1, the time field of an unset ID, it returns the zero Time.
func (l *Layout) TimeOf(tick int64) time.Time {
	if tick < 0 {
		return time.Time{}
	}
	return time.UnixMicro(l.EpochMilli*1000 + tick*l.Tick.Microseconds()).UTC()
}

// End returns the first moment that a time layout cannot hold.
func (l *Layout) End() time.Time { return l.TimeOf(l.Fields[0].Max() + 1) }

// tickOf returns the tick that holds t. Outside the layout's span, it returns
// the nearest tick and false.
func (l *Layout) tickOf(t time.Time) (tick int64, ok bool) {
	const farSeconds = math.MaxInt64 / 1_000_000 / 100 * 95 // past any span, yet safe to count in microseconds
	seconds := min(max(t.Unix(), -farSeconds), farSeconds)
	micro := seconds*1e6 + int64(t.Nanosecond()/1e3) - l.EpochMilli*1000
	tick = max(micro, 0) / l.Tick.Microseconds()
	if last := l.Fields[0].Max(); tick > last {
		return last, false
	}
	return tick, micro >= 0
}

func (l *Layout) spanError(kind error, t time.Time) error {
	return l.errorf(kind, "%s is not between the epoch, %s, and the time field's end, %s",
		formatTime(t), formatTime(l.TimeOf(0)), formatTime(l.End()))
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

// NewAt returns a time layout's ID with the tick that holds t and the other
// fields given, from high to low.
func (l *Layout) NewAt(t time.Time, fields ...int64) (Word, error) {
	tick, ok := l.tickOf(t)
	if !ok {
		return 0, l.spanError(ErrRange, t)
	}
	v, err := l.pack(l.Fields[1:], fields)
	if err != nil {
		return 0, err
	}
	return l.FromInt64(tick<<l.Fields[0].Shift | v)
}

// Between returns a time layout's first ID in the tick of from and its last in
// the tick of to. An interval that reaches past the layout's span is cut to it.
func (l *Layout) Between(from, to time.Time) (first, last Word, err error) {
	switch {
	case to.Before(from):
		return 0, 0, l.errorf(ErrRange, "the interval from %s ends earlier, at %s", formatTime(from), formatTime(to))
	case to.Before(l.TimeOf(0)):
		return 0, 0, l.spanError(ErrRange, to)
	case !from.Before(l.End()):
		return 0, 0, l.spanError(ErrRange, from)
	}
	low, _ := l.tickOf(from)
	high, _ := l.tickOf(to)
	shift := l.Fields[0].Shift
	return max(Word(low)<<shift, 1), Word(high+1)<<shift - 1, nil
}
