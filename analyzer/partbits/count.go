package partbits

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// counted is a use of one number, or a list of two, that makes sense only if IDs are consecutive.
type counted struct {
	As string // one of the constants below
}

const (
	asDifference = "this difference of two %ss is no count"
	asIndex      = "a slice index that is a whole %s is soon out of range"
	asSize       = "a size that is a whole %s asks for far too much memory"
	asLoop       = "this loop visits every number up to a whole %s"
)

// maxDenseBits is the widest layout whose every value can have a slot in a slice.
const maxDenseBits = 24

func (c checker) findCounting() []flow.Finding {
	checks := map[*flow.Function]bool{}
	return report.Trace(c.Pass, flow.Tracer[counted]{
		Uses: c.countingIn,
		Judge: func(use *flow.Use[counted]) flow.Verdict {
			idType := c.countedType(use)
			if idType == nil {
				values, _ := use.Value.Items()
				return flow.Verdict{Settled: len(values) == 0 || !mayBeID(values[0]) || use.Data.As == asDifference && !mayBeID(values[len(values)-1])}
			}
			if _, known := checks[use.Function]; !known {
				checks[use.Function] = c.testsPartition(use.Function)
			}
			if checks[use.Function] && !idType.IsTime() {
				return flow.Verdict{Settled: true}
			}
			above := idType.Fields[len(idType.Fields)-2]
			finding := use.Finding("%s: IDs jump by 2^%d from one %s to the next; %s",
				fmt.Sprintf(use.Data.As, idType.Name), above.Shift, above.Name, remedies[use.Data.As])
			finding.Related, finding.Excusable = use.Related("the code that counts"), true
			return flow.Verdict{Finding: finding}
		},
	})
}

var remedies = map[string]string{
	asDifference: "count the rows, or compare the IDs",
	asIndex:      "use a map",
	asSize:       "use a map, or size it by the number of rows",
	asLoop:       "range over the IDs that exist",
}

func (c checker) countingIn(fn *flow.Function) (uses []flow.Use[counted]) {
	for instr := range fn.Instructions() {
		add := func(as string, operands ...ssa.Value) {
			var values []*term.Term
			for _, operand := range operands {
				if operand == nil || flow.BitsOf(operand.Type()) < 64 || !mayBeID(fn.Value(operand)) {
					return
				}
				values = append(values, fn.Operand(instr, operand))
			}
			uses = append(uses, flow.Use[counted]{Data: counted{as}, Value: c.List(values...), Instr: instr})
		}
		switch instr := instr.(type) {
		case *ssa.IndexAddr:
			add(asIndex, instr.Index)
		case *ssa.Index:
			add(asIndex, instr.Index)
		case *ssa.Slice:
			add(asIndex, instr.Low)
			add(asIndex, instr.High)
		case *ssa.MakeSlice:
			add(asSize, instr.Cap)
		case *ssa.MakeMap:
			add(asSize, instr.Reserve)
		case *ssa.MakeChan:
			add(asSize, instr.Size)
		case *ssa.BinOp:
			if instr.Op == token.SUB && isNumber(instr, types.IsInteger) && !isComparison(instr) && !isDelta(fn, instr) {
				add(asDifference, instr.X, instr.Y)
			} else if counter, limit := loopTest(fn, instr); counter != nil {
				uses = append(uses, flow.Use[counted]{Data: counted{asLoop}, Value: c.List(limit, counter.X), Instr: instr, Span: loopSpan(c, counter, instr)})
			}
		}
	}
	return uses
}

// loopTest returns the counter and the limit if test ends a loop by comparing them.
func loopTest(fn *flow.Function, test *ssa.BinOp) (counter, limit *term.Term) {
	loop := fn.LoopOf(test.Block())
	if loop == nil || !isNumber(test.X, types.IsInteger) || !slices.ContainsFunc(loop.Exits, func(exit flow.Edge) bool {
		branch, ok := exit.From.Instrs[len(exit.From.Instrs)-1].(*ssa.If)
		return ok && branch.Cond == test
	}) {
		return nil, nil
	}
	counter, limit = fn.Value(test.X), fn.Value(test.Y)
	if limit.Op == term.OpCounter {
		counter, limit = limit, counter
	}
	if counter.Op != term.OpCounter || !mayBeID(limit) {
		return nil, nil
	}
	if step, isConst := counter.Y.Int(); isConst && (step >= 1<<maxDenseBits || step <= -1<<maxDenseBits) {
		return nil, nil // it walks the partitions
	}
	return counter, limit
}

// loopSpan returns where to report a loop. The test of a range loop is not in the source, but its variable may be.
func loopSpan(c checker, counter *term.Term, test *ssa.BinOp) flow.Span {
	if !test.Pos().IsValid() {
		for _, expr := range flow.Refs(test.Y) {
			if !c.Pos(counter).IsValid() || expr.Pos() > c.Pos(counter) {
				return flow.Span{Pos: expr.Pos(), End: expr.End()}
			}
		}
	}
	return flow.Span{}
}

// destinationsOf returns the instructions that use v, past any conversions.
func destinationsOf(v ssa.Value) (users []ssa.Instruction) {
	for _, user := range flow.Users(v) {
		switch conversion := user.(type) {
		case *ssa.Convert, *ssa.ChangeType:
			users = append(users, destinationsOf(conversion.(ssa.Value))...)
		default:
			users = append(users, user)
		}
	}
	return users
}

// isComparison reports whether only the sign of a difference is used.
func isComparison(difference *ssa.BinOp) bool {
	return !slices.ContainsFunc(destinationsOf(difference), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.BinOp:
			zero, ok := user.Y.(*ssa.Const)
			return !ok || !isNumber(user, types.IsBoolean) || zero.Uint64() != 0
		case *ssa.Return:
			fn := user.Parent()
			name, params := strings.ToLower(fn.Name()), fn.Signature.Params()
			sorts := fn.Parent() != nil && params.Len() == 2 && types.Identical(params.At(0).Type(), params.At(1).Type())
			return len(user.Results) != 1 || !types.Identical(user.Results[0].Type(), types.Typ[types.Int]) ||
				!sorts && !strings.Contains(name, "compare") && !strings.Contains(name, "cmp") && !strings.HasPrefix(name, "by")
		}
		return true
	})
}

// isDelta reports whether a difference is written out in place of the ID, as in delta encoding.
func isDelta(fn *flow.Function, difference *ssa.BinOp) bool {
	return !slices.ContainsFunc(destinationsOf(difference), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.Store:
			element, ok := user.Addr.(*ssa.IndexAddr)
			return !ok || !isNumber(user.Val, types.IsInteger) || fn.LoopOf(element.Block()) == nil
		case ssa.CallInstruction:
			name := user.Common().Value.String()
			return !strings.Contains(name, "encoding/binary") && !strings.Contains(strings.ToLower(name), "varint")
		}
		return true
	})
}

// countedType returns the type of the IDs that a use takes for consecutive, or nil.
func (c checker) countedType(use *flow.Use[counted]) *flow.IDType {
	values, _ := c.Resolve(use.Function, use.Value).Items()
	if len(values) == 0 {
		return nil
	}
	first, ok := c.selectionOf(values[0])
	if !ok || !first.isAll() || first.UsableBits() <= maxDenseBits || len(first.Fields) < 2 || first.live <= maskOf(first.Seq()) {
		return nil
	}
	partition := partitionOf(first.id)
	if len(values) == 1 {
		if fields, exact := partition.Items(); exact && fields != nil && !first.IsTime() && !slices.ContainsFunc(fields, isNotZero) {
			return nil // partition 0 counts as a slice does
		}
		return first.IDType
	}
	second, ok := c.selectionOf(values[1])
	switch isDifference := use.Data.As == asDifference; {
	case !ok && !isDifference:
		return first.IDType
	case !ok || !second.isAll() || second.IDType != first.IDType:
		return nil
	case first.IsTime():
	case partition != term.Unknown && partition == partitionOf(second.id),
		isDifference && (first.id.X.Bare().Op == term.OpBound || second.id.X.Bare().Op == term.OpBound):
		return nil // within one partition they are consecutive
	}
	return first.IDType
}

func isNotZero(t *term.Term) bool {
	n, ok := t.Int()
	return !ok || n != 0
}

// partitionOf returns a term that is the same for IDs that are known to share a partition, or Unknown.
func partitionOf(id *term.Term) *term.Term {
	switch origin := id.X.Bare(); origin.Op {
	case term.OpIssued:
		for origin.Op == term.OpIssued { // past a block
			origin = origin.X.Bare()
		}
		if origin.Op == term.OpGenerator {
			return origin.X
		}
		return origin
	case term.OpMade:
		if origin.X.Op == term.OpConcat {
			return origin.X.X
		}
	}
	return term.Unknown
}

// testsPartition reports whether fn compares the partition of an ID with something.
func (c checker) testsPartition(fn *flow.Function) bool {
	for instr := range fn.Instructions() {
		if test, ok := instr.(*ssa.BinOp); ok && (test.Op == token.EQL || test.Op == token.NEQ) && isNumber(test.X, types.IsInteger) {
			for _, operand := range []ssa.Value{test.X, test.Y} {
				if s, ok := c.selectionOf(fn.Value(operand)); ok && s.isWhole() && s.held&maskOf(s.Seq()) == 0 {
					return true
				}
			}
		}
	}
	return false
}
