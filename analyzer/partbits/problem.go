package partbits

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

// shardMask is the least mask that is too wide to be taken for picking a shard.
const shardMask = 1 << 16

// problem says what is wrong with a piece of a number, or "" if nothing is.
func (k *cutter) problem(number selection, piece *term.Term, data cut) string {
	last := piece.Bare()
	for last.Op == term.OpConvert && (last.X.Op == term.OpRem || last.X.Op == term.OpAnd || last.X.Op == term.OpConvert) && fitsIn(last) {
		last = last.X
	}
	s, ok := k.selectionOf(piece)
	signFlips := ok && data.SignedBits > 0 && int64(s.needs()) >= data.SignedBits
	switch {
	case ok && s.isWhole() && !signFlips:
		return ""
	case number.byAccessor && (!ok || cutsByOperator(piece)):
		return "" // arithmetic on a field is the user's own business
	case ok && !s.IsTime() && 0 < s.held && s.held < shardMask && piece.Has(term.OpAnd, term.OpRem):
		return "" // a shard, or a part of its number
	case last.Op == term.OpRem || last.Op == term.OpAnd:
		if problem, isSharding := k.sharding(last, data); isSharding {
			return problem
		}
	}
	if !ok {
		return ""
	}

	cutField, cuts := s.cutField()
	narrows := last.Op == term.OpConvert && k.isWhole(last.X)
	switch {
	case s.rounded > 0:
		return fmt.Sprintf("rounds %s's %d bits to %d, so neighbouring IDs become one; keep it in an int64, or send it as a string",
			s.Name, s.width(), s.rounded)
	case s.divisor > 0:
		return fmt.Sprintf("divides by %d, but %s starts at 2^%d, so the result is no field%s",
			s.divisor, describe(s.IDType, s.Fields[0]), s.Fields[0].Shift, useAccessor(s.Fields[0]))
	case narrows:
		return k.narrowing(last, data)
	case s.held == 0:
		return fmt.Sprintf("selects none of %s's %d bits, so it is always 0; use the accessors", s.Name, s.UsableBits())
	case !cuts:
		return ""
	}
	remedy := "; use the accessors"
	if meant, ok := s.nearestField(); ok {
		remedy = useAccessor(meant)
	}
	return fmt.Sprintf("takes bits %d-%d and cuts through %s, so the result is no field%s",
		s.low(), bits.Len64(s.held)-1, describe(s.IDType, cutField), remedy)
}

func useAccessor(f layout.Field) string { return "; use " + layout.Accessor(f) + "()" }

func (k *cutter) isWhole(t *term.Term) bool {
	s, ok := k.selectionOf(t)
	for t.Op == term.OpConvert && (!ok || !s.isWhole()) {
		t = t.X
		s, ok = k.selectionOf(t)
	}
	return ok && s.isWhole()
}

// fitsIn reports whether a conversion is wide enough for the mask or modulus just before it.
func fitsIn(conversion *term.Term) bool {
	if conversion.X.Op == term.OpConvert {
		return conversion.X.N <= conversion.N
	}
	n, isConst := conversion.X.Y.Int()
	if conversion.X.Op == term.OpRem {
		n--
	}
	return !isConst || uint64(n) <= lowBits(conversion.N)
}

func cutsByOperator(t *term.Term) bool {
	op := beforeConversions(t).Op
	return op != term.OpPart && op != term.OpAdd && op != term.OpAny
}

func beforeConversions(t *term.Term) *term.Term {
	if t = t.Bare(); t.Op == term.OpConvert || t.Op == term.OpFloat {
		return beforeConversions(t.X)
	}
	return t
}

// sharding judges a remainder or small mask, and reports whether it is taken for picking a shard.
func (k *cutter) sharding(t *term.Term, data cut) (problem string, isSharding bool) {
	from, ok := k.selectionOf(t.X)
	n, isConst := t.Y.Bare().Int()
	if !ok {
		return "", true
	}
	isWide := isConst && (t.Op == term.OpAnd && uint64(n) >= shardMask || t.Op == term.OpRem && n >= 1<<31 && n&(n-1) == 0)
	if from.divisor > 0 || isWide {
		return "", false
	}
	if to, ok := k.selectionOf(t); !from.IsTime() {
		return "", from.low() == 0 || from.isWhole() || ok && to.held < shardMask
	}
	switch {
	case from.low() > 0 || from.held <= maskOf(from.Fields[len(from.Fields)-1]):
		// The low bits of the time spread well, and a remainder of a field is arithmetic on it.
		return "", from.isWhole() && (t.Op == term.OpRem || from.low() == from.Fields[0].Shift)
	case t.Op == term.OpRem && isConst && n%2 == 1:
		return "", true // every bit counts towards an odd modulus
	case t.Op == term.OpAnd && !isConst && (t.Y.Op != term.OpAdd || t.Y.Has(term.OpShl)):
		return "", true // a mask that is worked out from a width
	case t.Op == term.OpAnd && isConst && (n&(n+1) != 0 || namesField(from.IDType, data.Names)):
		return "", false
	}
	lowest := from.Fields[len(from.Fields)-1]
	habit := "is the same for all of one generator's IDs"
	if lowest == from.Seq() {
		habit = "is nearly always 0"
	}
	return fmt.Sprintf("shards by %s, which %s, so a few shards get most IDs; hash the ID first", describe(from.IDType, lowest), habit), true
}

func (k *cutter) narrowing(conversion *term.Term, data cut) string {
	room := conversion.N
	from, _ := k.selectionOf(conversion.X)
	for t := conversion.X; !from.isWhole() && t.Op == term.OpConvert; t = t.X {
		from, _ = k.selectionOf(t.X)
	}
	if data.SignedBits > 0 {
		room = min(room, data.SignedBits-1)
	}
	if f, isField := from.field(); isField {
		return fmt.Sprintf("holds %d of the %d bits of %s, so large values wrap around; keep it in an int64",
			room, f.UsableBits(), describe(from.IDType, f))
	}
	top := from.Fields[0]
	for _, f := range slices.Backward(from.Fields) {
		if from.held&maskOf(f) != 0 {
			top = f
		}
	}
	drops := "drops"
	if int(room)+from.shift > top.Shift {
		drops = "drops the top of"
	}
	return fmt.Sprintf("%s %s, so IDs from different %ss collide", drops, describe(from.IDType, top), top.Name)
}
