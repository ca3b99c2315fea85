package partbits

import (
	"go/token"
	"math/bits"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// cut is the use of a number in a chain. Its value is the list of the number
// and of all the pieces that the function cuts from it, since a piece that is
// wrong alone may be right as one of several.
type cut struct {
	Piece      int    // which of them this use is
	SignedBits int64  // see chain.signedBits
	Source     string // the chain's source text
	Names      string // what the function calls the pieces
	IsHalf     bool   // the function is named for one half of a number, and so is another in its package
}

// maxPieces is how many pieces of one number are judged together.
const maxPieces = 16

// cutter finds and judges cuts.
type cutter struct {
	checker
	chains map[ssa.Instruction]chain   // by their ends
	groups map[ssa.Instruction][]chain // the chains on the same number as the one that ends here
	halves int                         // how many functions are named for one half of a number
}

func (c checker) findCuts() []flow.Finding {
	k := &cutter{c, map[ssa.Instruction]chain{}, map[ssa.Instruction][]chain{}, 0}
	for _, fn := range c.Functions {
		if isHalf(fn) {
			k.halves++
		}
	}
	return report.Trace(c.Pass, flow.Tracer[cut]{Uses: k.uses, Judge: k.judge})
}

func (k *cutter) uses(fn *flow.Function) (uses []flow.Use[cut]) {
	var numbers []*term.Term
	groups := map[*term.Term][]chain{}
	for instr := range fn.Instructions() {
		v, _ := instr.(ssa.Value)
		if ch := chainTo(v); ch != nil && ch.cuts() && flow.BitsOf(operandOf(ch[0]).Type()) == 64 {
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
			data := cut{i, ch.signedBits(), sourceText(ch.end()), strings.Join(names, " "), k.halves > 1 && isHalf(fn)}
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

// partner returns the other wrong piece that meets piece i at the same boundary, or -1.
func (k *cutter) partner(number selection, pieces []*term.Term, i int) int {
	own, ok := k.selectionOf(pieces[i])
	return slices.IndexFunc(pieces, func(piece *term.Term) bool {
		s, known := k.selectionOf(piece)
		return ok && known && s.held&own.held == 0 && (s.low() == bits.Len64(own.held) || own.low() == bits.Len64(s.held)) &&
			k.problem(number, piece, cut{}) != ""
	})
}
