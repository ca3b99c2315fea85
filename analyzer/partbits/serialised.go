package partbits

import (
	"regexp"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

var halfFunction = regexp.MustCompile(`(^(hi|lo|high|low|upper|lower)|Hi|Lo|High|Low|Upper|Lower|[ML]SB)([A-Z0-9]|$)`)

func isHalf(fn *flow.Function) bool { return halfFunction.MatchString(fn.SSA.Name()) }

// isSerialised reports whether the pieces are all of the number's bits in equal parts, and are not called fields.
func (k *cutter) isSerialised(number selection, pieces []*term.Term, data cut) bool {
	own, ok := k.selectionOf(pieces[data.Piece])
	if own.rounded > 0 || namesField(number.IDType, data.Names) && !number.byAccessor && own.width() > 8 {
		return false
	}
	if base := max(own.divisor, remainderBy(pieces[data.Piece])); base > 0 && (own.divisor > 0 || !ok) {
		// A quotient and its remainder are digits.
		return slices.ContainsFunc(pieces, func(t *term.Term) bool { return remainderBy(t) == base }) &&
			slices.ContainsFunc(pieces, func(t *term.Term) bool { s, _ := k.selectionOf(t); return s.divisor == base })
	}
	if !ok {
		return false
	}
	if k.isDigits(number, pieces) {
		return true
	}
	var covered uint64
	count, aligned := 0, true
	for _, piece := range pieces {
		s, ok := k.selectionOf(piece)
		switch {
		case !ok && piece.Has(term.OpShr) && own.width() <= 32:
			return true // a loop shifts out the rest
		case ok && s.rounded == 0 && (!s.isWhole() || s.width() <= 8 || s.needs() <= 32 && (s.low()-number.shift)%8 == 0):
			covered |= s.held
			count++
			aligned = aligned && (s.held == 0 || (s.low()-number.shift)%8 == 0 && s.width() <= 32)
		}
	}
	holdsHalf := aligned && (own.held == number.held&number.place(lowBits(32)) || own.held == number.held&^number.place(lowBits(32)))
	return covered == number.held && (count > 1 && aligned || count > 3) || holdsHalf && data.IsHalf
}

// isDigits reports whether the number is shifted down a byte or less at a time: in several steps, or once beside its lowest byte.
func (k *cutter) isDigits(number selection, pieces []*term.Term) bool {
	shifts, hasByte := map[int]bool{}, false
	for _, piece := range pieces {
		if s, ok := k.selectionOf(piece); ok {
			shifts[s.shift-number.shift] = true
			hasByte = hasByte || s.shift == number.shift && s.width() == 8
		}
	}
	for step := 1; step <= 8; step++ {
		if shifts[step] && (hasByte && step >= 7 || shifts[2*step] && shifts[3*step] && shifts[4*step]) {
			return true
		}
	}
	return false
}

func remainderBy(t *term.Term) int64 {
	if t = beforeConversions(t); t.Op != term.OpRem || t.Y.Op != term.OpConst {
		return 0
	}
	return t.Y.N
}

// namesField reports whether one of the names says that it holds a field of the ID type.
func namesField(t *flow.IDType, names string) bool {
	names = strings.ToLower(names)
	return slices.ContainsFunc(t.Fields, func(f layout.Field) bool { return strings.Contains(names, strings.ToLower(layout.Accessor(f))) })
}
