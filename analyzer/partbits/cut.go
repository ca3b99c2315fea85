package partbits

import (
	"fmt"
	"go/token"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

// cut is the use of a number in a chain. Its value is the list of the number
// and of all the pieces that the function cuts from it, since a piece that is
// wrong alone may be right as one of several.
type cut struct {
	Piece      int    // which of them this use is
	SignedBits int64  // see checker.signedBits
	Source     string // the chain's source text
	Names      string // what the function calls the pieces
}

// maxPieces is how many pieces of one number are judged together.
const maxPieces = 16

// cutter finds and judges cuts.
type cutter struct {
	checker
	chains map[ssa.Instruction]chain   // by their ends
	groups map[ssa.Instruction][]chain // the chains on the same number as the one that ends here
}

func (c checker) findCuts() []flow.Finding {
	k := &cutter{c, map[ssa.Instruction]chain{}, map[ssa.Instruction][]chain{}}
	return report.Trace(c.Pass, flow.Tracer[cut]{Uses: k.uses, Judge: k.judge})
}

func (k *cutter) uses(fn *flow.Function) (uses []flow.Use[cut]) {
	var numbers []*term.Term
	groups := map[*term.Term][]chain{}
	for instr := range fn.Instructions() {
		v, _ := instr.(ssa.Value)
		if ch := chainTo(v); ch != nil && k.cuts(ch) && k.BitsOf(operandOf(ch[0]).Type()) == 64 {
			if number := fn.Value(operandOf(ch[0])); mayBeID(number) {
				if groups[number] == nil {
					numbers = append(numbers, number)
				}
				groups[number] = append(groups[number], ch)
			}
		}
	}
	for _, number := range numbers {
		if !slices.ContainsFunc(groups[number], func(ch chain) bool { return isRoundTrip(fn, ch, number) }) {
			for group := range slices.Chunk(groups[number], maxPieces) {
				uses = append(uses, k.usesOf(fn, number, group)...)
			}
		}
	}
	return uses
}

func (k *cutter) usesOf(fn *flow.Function, number *term.Term, group []chain) (uses []flow.Use[cut]) {
	values := []*term.Term{number}
	var names []string
	for _, ch := range group {
		values = append(values, fn.Operand(ch.end().(ssa.Instruction), ch.end()))
		for _, link := range ch {
			names = append(names, destinations(link))
		}
	}
	for i, ch := range group {
		if end := ch.end().(ssa.Instruction); !ch.isHarmless() {
			k.chains[end], k.groups[end] = ch, group
			data := cut{i, k.signedBits(ch), sourceText(ch.end()), strings.Join(names, " ")}
			uses = append(uses, flow.Use[cut]{Data: data, Value: k.List(values...), Instr: end})
		}
	}
	return uses
}

// isRoundTrip reports whether the chain is compared with its own number, as a test that it fits.
func isRoundTrip(fn *flow.Function, ch chain, number *term.Term) bool {
	return slices.ContainsFunc(consumers(ch.end()), func(user ssa.Instruction) bool {
		op, ok := user.(*ssa.BinOp)
		return ok && (op.Op == token.EQL || op.Op == token.NEQ) && (fn.Value(op.X) == number || fn.Value(op.Y) == number)
	})
}

func (k *cutter) judge(use *flow.Use[cut]) flow.Verdict {
	values, _ := k.Resolve(use.Function, use.Value).Items()
	if len(values) <= 1+use.Data.Piece {
		return flow.Verdict{Settled: true}
	}
	number, isID := k.selectionOf(values[0])
	if !isID || !number.isWhole() { // then the fault is where it was first cut
		raw, _ := use.Value.Items()
		return flow.Verdict{Settled: isID || !mayBeID(raw[0])}
	}
	pieces := values[1:]
	piece := pieces[use.Data.Piece]
	problem := k.problem(number, piece, use.Data)
	if problem == "" || k.isSerialised(number, pieces, use.Data) {
		return flow.Verdict{}
	}
	// Both sides of one wrong boundary are one fault.
	partner := k.partner(number, pieces, use.Data.Piece)
	if 0 <= partner && partner < use.Data.Piece {
		return flow.Verdict{Settled: true}
	}

	if use.Via != nil {
		finding := use.Finding("%s, in this call, %s", use.Data.Source, problem)
		finding.Related = use.Related(use.Data.Source)
		return flow.Verdict{Finding: finding}
	}
	ch := k.chains[use.Instr]
	culprit := k.culprit(use.Function, ch)
	use.Span = flow.SpanOf(culprit.(ssa.Instruction))
	finding := use.Finding("%s %s", sourceText(culprit), problem)
	if strings.Contains(use.Data.Source, sourceText(culprit)) {
		finding = use.Finding("%s %s", use.Data.Source, problem)
	}
	fixed := []chain{ch}
	if partner >= 0 {
		other := k.groups[use.Instr][partner]
		fixed = append(fixed, other)
		at := flow.SpanOf(other.end().(ssa.Instruction))
		finding.Related = []analysis.RelatedInformation{{Pos: at.Pos, End: at.End, Message: "the other side is cut here"}}
	}
	finding.SuggestedFixes = k.fix(use.Function, fixed)
	return flow.Verdict{Finding: finding}
}

// culprit returns the link after which the chain no longer holds whole fields.
func (k *cutter) culprit(fn *flow.Function, ch chain) ssa.Value {
	culprit := ch.end()
	for _, link := range slices.Backward(ch) {
		if s, ok := k.selectionOf(k.Resolve(fn, fn.Value(link))); ok && s.isWhole() {
			break
		}
		culprit = link
	}
	return culprit
}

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
	for t.Op == term.OpConvert && !(ok && s.isWhole()) {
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
	for t = t.Bare(); t.Op == term.OpConvert || t.Op == term.OpFloat; t = t.X.Bare() {
	}
	return t.Op != term.OpPart && t.Op != term.OpAdd && t.Op != term.OpAny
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

// halfFunction matches the name of a function that returns one half of a number.
var halfFunction = regexp.MustCompile(`(\b(hi|lo|high|low|upper|lower)|Hi|Lo|High|Low|Upper|Lower|[ML]SB)([A-Z0-9]\w*)?\(\)`)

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
	isHalf := aligned && (own.held == number.held&number.place(lowBits(32)) || own.held == number.held&^number.place(lowBits(32)))
	return covered == number.held && (count > 1 && aligned || count > 3) || isHalf && halfFunction.MatchString(data.Names)
}

func remainderBy(t *term.Term) int64 {
	for t = t.Bare(); t.Op == term.OpConvert; t = t.X.Bare() {
	}
	if t.Op != term.OpRem || t.Y.Op != term.OpConst {
		return 0
	}
	return t.Y.N
}

// namesField reports whether one of the names says that it holds a field of the ID type.
func namesField(t *flow.IDType, names string) bool {
	names = strings.ToLower(names)
	return slices.ContainsFunc(t.Fields, func(f layout.Field) bool { return strings.Contains(names, strings.ToLower(layout.Accessor(f))) })
}

// partner returns the other wrong piece that meets piece i at the same boundary, or -1.
func (k *cutter) partner(number selection, pieces []*term.Term, i int) int {
	own, ok := k.selectionOf(pieces[i])
	return slices.IndexFunc(pieces, func(piece *term.Term) bool {
		s, known := k.selectionOf(piece)
		return ok && known && s.held&own.held == 0 && (s.low() == bits.Len64(own.held) || own.low() == bits.Len64(s.held)) &&
			k.problem(number, piece, cut{}) != ""
	})
}
