package partbits

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

// A selection says which bits of an ID a number holds, and where.
type selection struct {
	*flow.IDType
	id    *term.Term
	live  uint64 // the bits of the ID that may be set
	held  uint64 // those of them that the number holds
	shift int    // how far down they have moved

	offset     int64 // a constant that was added
	byAccessor bool
	divisor    int64 // that is no power of 2, so that the bits are mixed up
	rounded    int64 // the significant bits of a float that was too small
}

func lowBits(n int64) uint64 { return 1<<min(n, 64) - 1 }

// bitsUpTo returns the bits that numbers up to n may have. A power of 2 is let off its own, since a float holds it.
func bitsUpTo(n int64) uint64 { return lowBits(int64(bits.Len64(uint64(max(n-1, 1))))) }

// place returns a mask of the number's bits as a mask of the ID's.
func (s selection) place(mask uint64) uint64 {
	if s.shift < 0 {
		return mask >> -s.shift
	}
	return mask << s.shift
}

func maskOf(f layout.Field) uint64 { return uint64(f.Max()) << f.Shift }

// selectionOf returns the bits of an ID that t holds, if it is made from one ID by constant steps.
func (c checker) selectionOf(t *term.Term) (s selection, ok bool) {
	switch t.Op {
	case term.OpID, term.OpPacked, term.OpPart:
		return c.selectionOfID(t)
	case term.OpAny, term.OpEach:
		for _, choice := range t.Choices() {
			if !isVariable(choice) {
				continue
			}
			next, isID := c.selectionOf(choice)
			if !isID || ok && (next.IDType != s.IDType || next.held != s.held || next.shift != s.shift) {
				return s, false
			}
			s, ok = next, true
		}
		return s, ok
	case term.OpAtLeast, term.OpAtMost, term.OpUsually, term.OpBoxed, term.OpConvert, term.OpFloat,
		term.OpAdd, term.OpShr, term.OpShl, term.OpAnd, term.OpDiv, term.OpRem:
		if s, ok = c.selectionOf(t.X); ok {
			return s.after(t)
		}
	}
	return s, false
}

func (c checker) selectionOfID(t *term.Term) (s selection, ok bool) {
	s.id = t
	if t.Op != term.OpID {
		s.id = t.X
	}
	if s.IDType = c.IDTypeOf(s.id); s.IDType == nil {
		return s, false
	}
	s.live = uint64(s.Max())
	for bounded := s.id.X; bounded.Op == term.OpAtLeast || bounded.Op == term.OpAtMost; bounded = bounded.X {
		if bounded.Op == term.OpAtMost {
			s.live &= bitsUpTo(bounded.N)
		}
	}
	if s.held = s.live; t.Op == term.OpPart {
		field := s.Fields[t.N]
		s.held, s.shift, s.byAccessor = s.live&maskOf(field), field.Shift, true
	}
	return s, true
}

// after returns what is left of s after the last step of t.
func (s selection) after(t *term.Term) (selection, bool) {
	switch t.Op {
	case term.OpAtMost:
		above := s.held &^ s.place(bitsUpTo(t.N))
		s.live, s.held = s.live&^above, s.held&^above
		return s, true
	case term.OpConvert:
		s.held &= s.place(lowBits(t.N))
		return s, true
	case term.OpFloat:
		if int64(s.width()) > t.N {
			s.rounded = t.N
		}
		return s, true
	case term.OpAtLeast, term.OpUsually, term.OpBoxed:
		return s, true
	}
	n, isConst := t.Y.Bare().Int()
	isPower := n > 0 && n&(n-1) == 0
	switch op := t.Op; {
	case !isConst:
		return s, false
	case op == term.OpAdd:
		s.offset += n
	case op == term.OpAnd:
		s.held &= s.place(uint64(n))
	case op == term.OpRem && isPower:
		s.held &= s.place(uint64(n - 1))
	case op == term.OpRem || n < 0:
		return s, false
	case op == term.OpShl:
		s.shift -= int(min(n, 64))
		s.held &= s.place(lowBits(t.N))
	case op == term.OpDiv && !isPower:
		if _, isField := s.field(); isField && !s.isAll() {
			return s, false // arithmetic on a field
		}
		s.divisor = n
	default:
		if op == term.OpDiv {
			n = int64(bits.TrailingZeros64(uint64(n)))
		}
		s.shift += int(min(n, 64))
		s.held &= s.place(lowBits(64))
	}
	return s, true
}

func (s selection) low() int   { return bits.TrailingZeros64(s.held) }
func (s selection) width() int { return max(bits.Len64(s.held)-s.low(), 0) }

// needs returns how many bits an integer must have to hold the number.
func (s selection) needs() int { return bits.Len64(s.held) - s.shift }

// isAll reports whether the number is the whole ID.
func (s selection) isAll() bool {
	return s.held == s.live && s.shift == 0 && s.divisor == 0 && s.rounded == 0 && !s.byAccessor
}

// isWhole reports whether the number holds one or more fields and no part of another.
func (s selection) isWhole() bool {
	_, cuts := s.cutField()
	return s.held != 0 && !cuts && s.divisor == 0 && s.rounded == 0
}

// cutField returns the lowest field of which the number holds just a part.
func (s selection) cutField() (cut layout.Field, ok bool) {
	for _, f := range s.Fields {
		if part := s.held & maskOf(f); part != 0 && part != s.live&maskOf(f) {
			cut, ok = f, true
		}
	}
	return cut, ok
}

// field returns the one field that the number is.
func (s selection) field() (layout.Field, bool) {
	for _, f := range s.Fields {
		if s.held == s.live&maskOf(f) && s.shift == f.Shift && s.divisor == 0 {
			return f, true
		}
	}
	return layout.Field{}, false
}

// describe names a field with its bits, as in "OrderID's partition (bits 33-63)".
func describe(t *flow.IDType, f layout.Field) string {
	return fmt.Sprintf("%s's %s (bits %d-%d)", t.Name, f.Name, f.Shift, f.Shift+f.Bits-1)
}

// maxOpenSize is the largest term that is taken to the callers to learn whether it is an ID. Every
// index and mask of every function is such a question, and an ID is never the outcome of much work.
const maxOpenSize = 16

// mayBeID reports whether t has a selection, or may have once inputs and fields are known.
func mayBeID(t *term.Term) bool {
	switch t = t.Bare(); t.Op {
	case term.OpPacked, term.OpPart, term.OpInput, term.OpGlobal:
		return true
	case term.OpSelect, term.OpKeys:
		return t.Has(term.OpInput, term.OpCell) && (t.Size() <= maxOpenSize || t.Has(term.OpID))
	case term.OpApply:
		return t.X.Op == term.OpMethod && t.Size() <= maxOpenSize
	case term.OpAny, term.OpEach:
		open := slices.DeleteFunc(t.Choices(), func(choice *term.Term) bool { return !isVariable(choice) })
		return len(open) > 0 && (t.Size() <= maxOpenSize || t.Has(term.OpID)) &&
			!slices.ContainsFunc(open, func(choice *term.Term) bool { return !mayBeID(choice) })
	case term.OpAdd, term.OpShr, term.OpAnd, term.OpDiv:
		return mayBeID(t.X) && (!isVariable(t.Y) || t.Y.Bare().Op == term.OpInput)
	}
	return false
}

func isVariable(t *term.Term) bool {
	_, isConst := t.Bare().Int()
	return !isConst
}
