package idreuse

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// made is the making of a generator by its New constructor. Its value is the list of the type and the partition list.
type made struct {
	Stored     bool // the generator is put somewhere that may outlive the function
	Returned   bool
	Concurrent bool // it is made in a new goroutine
}

// remaking finds the generators that are made more than once.
type remaking struct {
	checker
	constants map[constantIn][]flow.Use[made]
}

type constantIn struct {
	fn    *flow.Function
	value *term.Term
}

func (c checker) findRemade() []flow.Finding {
	r := remaking{c, map[constantIn][]flow.Use[made]{}}
	return report.Trace(c.Pass, flow.Tracer[made]{
		Uses: func(fn *flow.Function) (uses []flow.Use[made]) {
			for _, call := range fn.Calls {
				if call.Callee.Role == flow.NewGenerator && call.Kind != flow.Kept {
					value := c.List(call.Callee.IDType.Term, c.List(call.Inputs...))
					uses = append(uses, flow.Use[made]{Data: made{Returned: true}, Value: value, Instr: call.Instr, Span: call.Span})
				}
			}
			return uses
		},
		Judge:   r.judge,
		Follows: func(call *flow.Call) bool { return call.Kind != flow.Kept }, // so sync.Once makes it once
	})
}

func (r remaking) judge(use *flow.Use[made]) flow.Verdict {
	values, _ := use.Value.Items()
	if len(values) != 2 || r.IDTypeOf(values[0]) == nil {
		return flow.Verdict{Settled: true}
	}
	idType, partition, fn := r.IDTypeOf(values[0]), values[1], use.Function
	data := &use.Data
	data.Concurrent = data.Concurrent || use.Via != nil && use.Via.Concurrent
	if data.Returned {
		stored, returned := fate(use.Instr)
		data.Stored, data.Returned = data.Stored || stored, returned
	}
	if (data.Stored || data.Returned) && isOnDemand(fn, use.Instr.Block()) {
		return flow.Verdict{Settled: true}
	}

	which, isConstant := constantPartition(idType, partition)
	if !isConstant {
		which = "the same " + idType.Partitions()[len(idType.Partitions())-1].Name
	}
	again := func(when, remedy string) flow.Verdict {
		finding := use.Finding("a generator of %s for %s is made %s, so its IDs repeat; %s", idType.Name, which, when, remedy)
		finding.Related = use.Related("the constructor")
		return flow.Verdict{Finding: finding}
	}
	// A time generator skips the tick in which it was made, so one after another is safe; two at once are not.
	clashes := !idType.IsTime() || data.Concurrent || data.Stored && use.Via == nil
	fixed := !r.Varies(partition, fn, nil)
	switch {
	case r.isRepeated(use, partition) && (clashes || data.Stored && startsGoroutines(fn)):
		if data.Concurrent {
			return again("in each of these goroutines", "share one generator, or give each its own")
		}
		return again("on each turn of the loop", "make it once, before the loop")
	case !fixed:
		return flow.Verdict{Settled: true}
	case isHandler(fn) && !hasParameter(fn, partition):
		return again("for each request", "make it once at start-up, with "+claimConstructor(idType))
	case !idType.IsTime() && !data.Stored && !data.Returned && r.returnsItsIDs(fn, partition, isConstant):
		return again("and dropped on each call", "make it once, and keep it")
	case isConstant:
		if first, second, ok := r.twin(use, idType); ok {
			finding := second.Finding("this is a second generator of %s for %s, so both issue the same IDs; share one, or give each its own", idType.Name, which)
			finding.Related = []analysis.RelatedInformation{{Pos: first.Pos, End: first.End, Message: "the first is made here"}}
			return flow.Verdict{Finding: finding}
		}
	}
	return flow.Verdict{Open: true}
}

// isRepeated reports whether a loop makes the generator on each turn with the same partition.
func (r remaking) isRepeated(use *flow.Use[made], partition *term.Term) bool {
	fn := use.Function
	for loop := fn.LoopOf(use.Instr.Block()); loop != nil; loop = loop.Outer {
		if !r.Varies(partition, fn, loop) && !isRetry(loop) {
			return true
		}
	}
	return fn.Repeated && !r.Varies(partition, fn, nil) && !hasParameter(fn, partition)
}

func hasParameter(fn *flow.Function, t *term.Term) bool {
	for input := range t.Find(term.OpInput) {
		if !fn.IsReceiver(input) {
			return true
		}
	}
	return false
}

func startsGoroutines(fn *flow.Function) bool {
	return slices.ContainsFunc(fn.Calls, func(call *flow.Call) bool { return call.Concurrent && call.Repeated })
}

// returnsItsIDs reports whether fn returns IDs of the generator. Given its
// partition, a function that numbers many rows is a task as in Spark, and fine.
func (r remaking) returnsItsIDs(fn *flow.Function, partition *term.Term, isConstant bool) bool {
	return slices.ContainsFunc(fn.Results(), func(result *term.Term) bool {
		for issued := range result.Find(term.OpIssued) {
			if generator := issued.X.Bare(); generator.Op == term.OpGenerator && generator.X == partition {
				return isConstant || !result.Has(term.OpRepeat, term.OpEvery, term.OpYields, term.OpCounter)
			}
		}
		return false
	})
}

// twin returns this use and an earlier or later one that makes the same generator on the same path.
func (r remaking) twin(use *flow.Use[made], idType *flow.IDType) (first, second *flow.Use[made], ok bool) {
	key := constantIn{use.Function, use.Value}
	for _, other := range r.constants[key] {
		switch {
		case other.Instr == use.Instr:
		case idType.IsTime() && use.Via != nil && !(use.Data.Stored || use.Data.Concurrent || use.Data.Returned):
		case precedes(other.Instr, use.Instr):
			return &other, use, true
		case precedes(use.Instr, other.Instr):
			return use, &other, true
		}
	}
	if len(r.constants[key]) < maxTwins {
		r.constants[key] = append(r.constants[key], *use)
	}
	return nil, nil, false
}

// maxTwins is how many makings of one generator on different paths are remembered.
const maxTwins = 64

// precedes reports whether b runs after a whenever both can: b is on every way on from a, or a on every way to b.
func precedes(a, b ssa.Instruction) bool {
	from, to := a.Block(), b.Block()
	if from == to {
		return slices.Index(from.Instrs, a) < slices.Index(from.Instrs, b)
	}
	return from.Dominates(to) || to.Idom() != nil && to.Idom().Dominates(from) &&
		slices.ContainsFunc(to.Preds, func(pred *ssa.BasicBlock) bool { return from.Dominates(pred) && !to.Dominates(pred) })
}

// fate reports whether the first result of a call is stored or handed to a goroutine, and whether it is returned.
func fate(call ssa.Instruction) (stored, returned bool) {
	v, ok := call.(ssa.Value)
	if !ok {
		return false, false
	}
	for _, user := range flow.Users(v) {
		switch user := user.(type) {
		case *ssa.Extract:
			if user.Index == 0 {
				s, r := fate(user)
				stored, returned = stored || s, returned || r
			}
		case *ssa.Return:
			returned = true
		case *ssa.Call, *ssa.Defer, *ssa.BinOp:
		default:
			stored = true
		}
	}
	return stored, returned
}

// isOnDemand reports whether block runs only after a test such as "if s.gen == nil", which makes it run once.
func isOnDemand(fn *flow.Function, block *ssa.BasicBlock) bool {
	for ; block.Idom() != nil; block = block.Idom() {
		from := block.Idom()
		branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If)
		if !ok || len(block.Preds) > 1 || fn.SSA.Synthetic != "" && from.Index == 0 { // init tests whether it has run
			continue
		}
		isTrue := from.Succs[0] == block
		switch test := branch.Cond.(type) {
		case *ssa.BinOp:
			constant, ok := test.Y.(*ssa.Const)
			if ok && !isError(test.X) && isTrue == (test.Op == token.EQL) && (test.Op == token.EQL || test.Op == token.NEQ) &&
				(constant.IsNil() || fn.LoopOf(block) != nil) {
				return true
			}
		case *ssa.Extract:
			if !isTrue {
				return true
			}
		case *ssa.UnOp, *ssa.Phi, *ssa.Call, *ssa.Lookup:
			return true
		}
	}
	return false
}

func isError(v ssa.Value) bool { return v.Type() == types.Universe.Lookup("error").Type() }

// isRetry reports whether a loop ends as soon as something succeeds.
func isRetry(loop *flow.Loop) bool {
	return slices.ContainsFunc(loop.Exits, func(exit flow.Edge) bool {
		branch, ok := exit.From.Instrs[len(exit.From.Instrs)-1].(*ssa.If)
		if !ok {
			return false
		}
		test, ok := branch.Cond.(*ssa.BinOp)
		if !ok || !isError(test.X) {
			return false
		}
		_, isNil := test.Y.(*ssa.Const)
		return isNil && (test.Op == token.EQL) == (exit.From.Succs[0] == exit.To)
	})
}
