package zeroinsert

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

// A start is the first and least value that a term is known to take.
type start struct {
	first  int64
	source *term.Term   // the ID or counter whose series this is; nil for a lone constant
	idType *flow.IDType // nil for a plain counter

	spelling string // how the value is made from the source, which is %s
	lowered  bool   // something was subtracted from an ID that starts at 1
}

// seriesOps are those without which a term has no series.
var seriesOps = []term.Op{term.OpID, term.OpCounter, term.OpEach}

// maxStarts is how many starts of one term are kept.
const maxStarts = 8

type seriesFinder struct{ *flow.Program }

// starts returns the ways in which t is known to start. A term that is unknown has none.
func (f seriesFinder) starts(t *term.Term) []start {
	switch t.Op {
	case term.OpZero:
		return []start{{}}
	case term.OpConst:
		if t.S != "" {
			return []start{{source: t}}
		}
		return []start{{first: t.N}}
	case term.OpBoxed, term.OpAtMost, term.OpConvert:
		return f.starts(t.X)
	case term.OpAtLeast:
		if down := t.X.Bare(); down.Op == term.OpCounter && down.Y.Op == term.OpConst && down.Y.N == -1 {
			return []start{{first: t.N, source: down}} // it counts down to there
		}
		return each(f.starts(t.X), func(s *start) { s.first = max(s.first, t.N) })
	case term.OpAny, term.OpEach:
		return f.startsOfChoice(t)
	case term.OpCounter:
		return f.startsOfCounter(t)
	case term.OpID:
		return f.startsOfID(t, -1)
	case term.OpPacked:
		return f.startsOfID(t.X, -1)
	case term.OpPart:
		return f.startsOfID(t.X, int(t.N))
	case term.OpAdd, term.OpOr:
		return f.startsOfSum(t)
	case term.OpShl, term.OpMul:
		// The product is 0 first if either factor is.
		factors := f.starts(t.X)
		if t.Op == term.OpMul {
			factors = append(factors, f.starts(t.Y)...)
		}
		return slices.DeleteFunc(factors, func(s start) bool { return s.first != 0 })
	}
	return nil
}

func each(starts []start, change func(*start)) []start {
	for i := range starts {
		change(&starts[i])
	}
	return starts
}

func (f seriesFinder) startsOfChoice(t *term.Term) (starts []start) {
	constants := map[int64]int{}
	for _, choice := range t.Choices() {
		if choice = choice.Bare(); choice.Op == term.OpConst {
			constants[choice.N]++
		}
	}
	// The keys of a literal are a series if they count from 0. A 0 beside one other key may ask for a fresh one.
	if t.Op == term.OpEach && constants[0] > 0 && (constants[1] > 0 || len(constants) > 2) && constants[0] <= max(constants[1], 1) {
		starts = append(starts, start{source: t})
	}
	for _, choice := range t.Choices() {
		// A counter that some way raises before its use, as at each new group, is taken to be raised first.
		if t.Op == term.OpAny && choice.Op == term.OpCounter && slices.Contains(t.Choices(), f.Add(choice, f.Const(1))) {
			continue
		}
		for _, s := range f.starts(choice) {
			if !slices.Contains(starts, s) {
				starts = append(starts, s)
			}
		}
	}
	slices.SortStableFunc(starts, func(a, b start) int { return cmp.Compare(a.first, b.first) })
	return starts[:min(len(starts), maxStarts)]
}

func (f seriesFinder) startsOfCounter(t *term.Term) []start {
	if term.Floor(t.Y) < 0 {
		return nil
	}
	// A field that its methods raise starts at what the package sets it to, if that is always a constant.
	from, added := t.X, int64(0)
	if from.Op == term.OpAdd && from.Y.Op == term.OpConst {
		from, added = from.X, from.Y.N
	}
	if from.Op == term.OpUsually {
		if from = from.X; slices.ContainsFunc(from.Choices(), isVariable) {
			return nil
		}
	}
	return each(f.starts(from), func(s *start) {
		if s.first += added; s.idType == nil {
			s.source = t
		}
	})
}

func isVariable(t *term.Term) bool {
	_, isConst := t.Int()
	return !isConst
}

func (f seriesFinder) startsOfSum(t *term.Term) (sums []start) {
	for _, x := range f.startsOfOperand(t.X) {
		for _, y := range f.startsOfOperand(t.Y) {
			sum := y
			if x.idType != nil || y.source == nil {
				sum = x
			}
			if sum.first = x.first + y.first; t.Op == term.OpOr {
				sum.first = x.first | y.first
			}
			if n, isConst := t.Y.Int(); isConst && sum.source != nil {
				sum.spelling = fmt.Sprintf("%s%+d", cmp.Or(sum.spelling, "%s"), n)
				sum.lowered = n < 0 && sum.idType != nil && sum.idType.Start == 1
			} else if sum.source != nil && sum.idType == nil {
				sum.spelling = "the ID made from %s"
			}
			if len(sums) < maxStarts {
				sums = append(sums, sum)
			}
		}
	}
	return sums
}

// minPartitionShift is the least shift at which a multiplier is taken to place a partition.
const minPartitionShift = 16

// startsOfOperand is starts, but takes a partition that is shifted into place to be 0 unless it is known not to be.
func (f seriesFinder) startsOfOperand(t *term.Term) []start {
	if starts := f.starts(t); starts != nil {
		return starts
	}
	shifted := t.Bare()
	if shifted.Op == term.OpOr || shifted.Op == term.OpAdd {
		if f.startsOfOperand(shifted.X) != nil && f.startsOfOperand(shifted.Y) != nil && term.Floor(t) == 0 {
			return []start{{}}
		}
	}
	multiplies := shifted.Op == term.OpMul && shifted.Y.Op == term.OpConst &&
		shifted.Y.N >= 1<<minPartitionShift && bits.OnesCount64(uint64(shifted.Y.N)) == 1
	if (shifted.Op == term.OpShl || multiplies) && f.floorOf(shifted.X) == 0 && term.Floor(t) == 0 {
		return []start{{}}
	}
	return nil
}

// floorOf is term.Floor for a term that may be an ID, or a field of one.
func (f seriesFinder) floorOf(t *term.Term) int64 {
	if starts := f.starts(t); starts != nil {
		return slices.MinFunc(starts, func(a, b start) int { return cmp.Compare(a.first, b.first) }).first
	}
	if t.Has(term.OpPacked) {
		return 1 // of a type that has no 0
	}
	return term.Floor(t)
}

// startsOfID returns the start of an ID, or of one of its fields. Only seq is a series.
func (f seriesFinder) startsOfID(id *term.Term, field int) []start {
	idType := f.IDTypeOf(id)
	if idType == nil || idType.IsTime() || field >= 0 && idType.Fields[field] != idType.Seq() {
		return nil
	}
	first, ok := f.firstID(id, idType, field >= 0)
	if !ok {
		return nil
	}
	s := start{first: first, source: id, idType: idType}
	switch {
	case field >= 0:
		s.spelling = "%s." + layout.Accessor(idType.Seq()) + "()"
	case idType.Start == 1:
		s.spelling = "%s.Int64()"
	}
	return []start{s}
}

// firstID returns the least that an ID or its seq may be, going by where it came from. It fails if the ID is unset.
func (f seriesFinder) firstID(origin *term.Term, idType *flow.IDType, seqOnly bool) (first int64, ok bool) {
	first = idType.Start
	switch origin.Op {
	case term.OpZero:
		return 0, false
	case term.OpID, term.OpUsually, term.OpAtMost, term.OpIssued, term.OpBoxed:
		return f.firstID(origin.X, idType, seqOnly)
	case term.OpAtLeast:
		first, ok = f.firstID(origin.X, idType, seqOnly)
		return max(first, origin.N), ok
	case term.OpAny, term.OpEach:
		for _, choice := range origin.Choices() {
			if n, set := f.firstID(choice, idType, seqOnly); set && (!ok || n < first) {
				first, ok = n, true
			}
		}
		return first, ok
	case term.OpMade, term.OpGenerator, term.OpBound:
		fields, _ := origin.X.Items()
		for i, value := range fields {
			isSeq := origin.Op == term.OpMade && i == len(fields)-1
			if least := f.floorOf(value); isSeq && least > idType.Start || !isSeq && !seqOnly && least > 0 {
				first = idType.Start + 1
			}
		}
		return first, true
	}
	return max(first, f.floorOf(origin)), true
}
