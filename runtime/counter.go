package runtime

import (
	"sync/atomic"
	"unsafe"
)

// cacheLine keeps a word that every goroutine writes away from those they only read.
// Some processors have lines of 128 bytes, and others fetch theirs in pairs.
type cacheLine [128]byte

// A Counter issues the IDs of one partition of a counter layout. It is safe
// for concurrent use. A nil Counter issues nothing.
type Counter struct {
	layout    *Layout
	end       Word // the partition's last ID
	exhausted error
	_         cacheLine
	// last is the ID last issued. Calls that fail raise it past end, but it
	// would take 2^63 of them to wrap it.
	last atomic.Uint64
	_    cacheLine
}

// NewCounter returns a Counter for the given partition fields that continues
// after last, or starts at the first ID if last is unset.
func (l *Layout) NewCounter(last Word, partition ...int64) (*Counter, error) {
	first, end, err := l.Bounds(partition...)
	if err != nil {
		return nil, err
	}
	value := func(w Word) int64 { return w.Int64(l.Offset()) }
	if last == 0 {
		last = first - 1
	} else if last < first || last > end {
		return nil, l.errorf(ErrRange, "cannot resume after %d: the partition holds %d to %d", value(last), value(first), value(end))
	}
	c := &Counter{layout: l, end: end}
	c.exhausted = l.errorf(ErrExhausted, "the partition ends at %d; make a generator for another", value(end))
	c.last.Store(uint64(last))
	return c, nil
}

// Next returns the next ID. It is small enough to inline into generated code,
// and that into its caller.
func (c *Counter) Next() (Word, error) {
	if c == nil {
		return 0, errNoGenerator
	}
	if w := Word(c.last.Add(1)); w <= c.end {
		return w, nil
	}
	return 0, c.exhausted
}

// Reserve takes the next n IDs, or none if fewer are left.
func (c *Counter) Reserve(n int) (Block, error) {
	if c == nil {
		return Block{}, errNoGenerator
	}
	if n < 0 {
		return Block{}, c.layout.errorf(ErrRange, "cannot reserve %d IDs", n)
	}
	for {
		last := c.last.Load()
		if left := uint64(c.end) - min(last, uint64(c.end)); uint64(n) > left {
			return Block{}, c.layout.errorf(ErrExhausted, "the partition has %d IDs left, not %d", left, n)
		}
		if c.last.CompareAndSwap(last, last+uint64(n)) {
			return Block{first: Word(last + 1), len: n}, nil
		}
	}
}

// Fill sets dst to the next IDs, or changes nothing if fewer are left.
func (c *Counter) Fill(dst []Word) error {
	b, err := c.Reserve(len(dst))
	if err == nil {
		count(dst, b.first, 1)
	}
	return err
}

// count sets dst to w, w+step and so on. The compiler does not unroll loops,
// and with > rather than >= it need not guard against an empty dst[8:].
func count(dst []Word, w, step Word) {
	for ; len(dst) > 8; dst = dst[8:] {
		dst[0], dst[1], w = w, w+step, w+2*step
		dst[2], dst[3], w = w, w+step, w+2*step
		dst[4], dst[5], w = w, w+step, w+2*step
		dst[6], dst[7], w = w, w+step, w+2*step
	}
	for i := range dst {
		dst[i] = w + Word(i)*step
	}
}

// Words returns the memory of ids as Words. ID must be a generated type, which
// is a Word in two structs; the constraint cannot say so, since each type hides
// the inner one.
func Words[ID interface{ Compare(ID) int }](ids []ID) []Word {
	if unsafe.Sizeof(*new(ID)) != unsafe.Sizeof(Word(0)) {
		panic("partid: runtime.Words of a type that partid gen did not write")
	}
	return unsafe.Slice((*Word)(unsafe.Pointer(unsafe.SliceData(ids))), len(ids))
}

// A Block is a run of consecutive IDs.
type Block struct {
	first Word
	len   int
}

// Len returns the number of IDs.
func (b Block) Len() int { return b.len }

// At returns the ID at index i. It panics if i is out of range.
func (b Block) At(i int) Word {
	if uint(i) >= uint(b.len) {
		panic("partid: block index out of range")
	}
	return b.first + Word(i)
}
