package runtime

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// The two field names that have a meaning. Any other names a partition field.
const (
	TimeField = "time"
	SeqField  = "seq"
)

// A Field is a run of bits in an ID.
type Field struct {
	Name  string
	Bits  int // declared width
	Shift int // number of bits below the field
}

// UsableBits is the field's width without the sign bit, which no ID sets.
func (f Field) UsableBits() int { return min(f.Bits, 63-f.Shift) }

// Max returns the largest value that the field holds.
func (f Field) Max() int64 { return int64(uint64(1)<<(f.UsableBits()&63) - 1) }

// Of returns the field's value in the ID v, or -1 if v is -1, the unset ID.
func (f Field) Of(v int64) int64 { return Extract(v, f.Shift, f.Max()) }

// Extract is [Field.Of] in a form that compiles to constant shifts.
func Extract(v int64, shift int, mask int64) int64 { return v>>shift&mask | v>>63 }

// A Layout says how a type's IDs are packed. It is plain data, so that it is
// ready before any package initializer runs, and must not change once in use.
type Layout struct {
	Type   string  // the ID type's name, for errors
	Fields []Field // from high to low

	Start int64 // a counter layout's first seq: 0 or 1

	EpochMilli int64         // a time layout's tick 0, in Unix milliseconds
	Tick       time.Duration // whole microseconds; 0 in a counter layout
}

// A Word is an ID as its type stores it. Zero is the unset ID. A layout in
// which 0 is an ID stores value+1; the others store the value.
type Word uint64

// Int64 returns the ID that w stands for, or -1 if it is unset. The offset is
// the layout's [Layout.Offset].
func (w Word) Int64(offset int64) int64 {
	if offset == 0 && w == 0 {
		return -1
	}
	return int64(w) - offset
}

// Offset returns what a [Word] adds to an ID's value.
func (l *Layout) Offset() int64 {
	if l.IsTime() {
		return 0
	}
	return 1 - l.Start
}

func (l *Layout) word(v int64) Word { return Word(v + l.Offset()) }

// IsTime reports whether the highest field is a time. If not, l is a counter
// layout, and its lowest field is seq.
func (l *Layout) IsTime() bool { return l.Tick != 0 }

// UsableBits returns the number of bits in the largest ID.
func (l *Layout) UsableBits() int { return min(l.Fields[0].Shift+l.Fields[0].Bits, 63) }

// Max returns the largest ID.
func (l *Layout) Max() int64 { return int64(uint64(1)<<l.UsableBits() - 1) }

// Min returns the smallest value that the field f takes.
func (l *Layout) Min(f Field) int64 {
	if f.Name == SeqField {
		return l.Start
	}
	return 0
}

// Seq returns the seq field.
func (l *Layout) Seq() Field {
	return l.Fields[slices.IndexFunc(l.Fields, func(f Field) bool { return f.Name == SeqField })]
}

// Partitions returns the fields other than time and seq, from high to low.
func (l *Layout) Partitions() []Field {
	return slices.DeleteFunc(slices.Clone(l.Fields), func(f Field) bool { return !f.isPartition() })
}

func (f Field) isPartition() bool { return f.Name != SeqField && f.Name != TimeField }

// String states everything but the type's name. Marker comments and claim
// tables hold this text, so it never changes for a given layout.
func (l *Layout) String() string {
	fields := make([]string, len(l.Fields))
	for i, f := range l.Fields {
		fields[i] = fmt.Sprintf("%s:%d", f.Name, f.Bits)
	}
	bits := strings.Join(fields, "/")
	if !l.IsTime() {
		return fmt.Sprintf("bits=%s start=%d", bits, l.Start)
	}
	tick := strings.Replace(l.Tick.String(), "µ", "u", 1)
	return fmt.Sprintf("bits=%s epoch=%s tick=%s", bits, formatTime(l.TimeOf(0)), tick)
}

// FromInt64 returns the ID whose value is v.
func (l *Layout) FromInt64(v int64) (Word, error) {
	if !l.valid(uint64(v)) {
		return 0, l.rangeError(v)
	}
	return l.word(v), nil
}

// valid reports whether v is an ID. It is on every decoder's path, hence the
// masks, which spare the compiler its checks on shift counts.
func (l *Layout) valid(v uint64) bool {
	top := &l.Fields[0]
	if v>>63|v>>(top.Shift&63)>>(top.Bits&63) != 0 {
		return false
	}
	if l.Start == 1 { // seq is lowest, and is not 0
		return v<<(-l.Fields[len(l.Fields)-1].Bits&63) != 0
	}
	return v != 0 || !l.IsTime()
}

func (l *Layout) rangeError(v int64) error {
	if first := 1 - l.Offset(); v < first || v > l.Max() {
		return l.errorf(ErrRange, "%d is not between %d and %d", v, first, l.Max())
	}
	return l.errorf(ErrRange, "%d has seq 0, and this type's seq starts at 1", v)
}

// pack checks one value for each of the fields, and shifts them into position.
func (l *Layout) pack(fields []Field, values []int64) (packed int64, err error) {
	for i, v := range values {
		f := &fields[i]
		if v > f.Max() || v < l.Start && v < l.Min(*f) {
			return 0, l.errorf(ErrRange, "%s %d is not between %d and %d", f.Name, v, l.Min(*f), f.Max())
		}
		packed |= v << (f.Shift & 63)
	}
	return packed, nil
}

// New returns a counter layout's ID with the given fields, from high to low.
func (l *Layout) New(fields ...int64) (Word, error) {
	v, err := l.pack(l.Fields, fields)
	if err != nil {
		return 0, err
	}
	return l.word(v), nil
}

// Bounds returns the first and last ID of a counter layout's partition.
func (l *Layout) Bounds(partition ...int64) (first, last Word, err error) {
	seq := len(l.Fields) - 1
	base, err := l.pack(l.Fields[:seq], partition)
	if err != nil {
		return 0, 0, err
	}
	return l.word(base | l.Start), l.word(base | l.Fields[seq].Max()), nil
}
