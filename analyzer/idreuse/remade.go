package idreuse

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// made is the making of a generator without a claim. Its value is the list of the type and the partition list.
type made struct {
	Stored     bool // the generator is put somewhere that may outlive the function
	Returned   bool
	Concurrent bool // it is made in a new goroutine
	Resumed    bool // by the Resume constructor, whose last ID then follows the partition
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
				if role := call.Callee.Role; (role == flow.NewGenerator || role == flow.ResumeGenerator) && call.Kind != flow.Kept {
					value := c.List(call.Callee.IDType.Term, c.List(call.Inputs...))
					uses = append(uses, flow.Use[made]{Data: made{Returned: true, Resumed: role == flow.ResumeGenerator}, Value: value, Instr: call.Instr, Span: call.Span})
				}
			}
			return uses
		},
		Judge:   r.judge,
		Follows: func(call *flow.Call) bool { return call.Kind != flow.Kept || call.PerRequest }, // so sync.Once makes it once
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
		f := fateOf(use.Instr)
		if !f.used && use.Via == nil {
			return flow.Verdict{Settled: true} // only to see whether the partition is valid
		}
		if f.offered || use.Via != nil && use.Via.Kind != flow.Direct {
			return flow.Verdict{Settled: true} // a cache decides whether it is used
		}
		data.Stored, data.Returned = data.Stored || f.stored, f.returned
	}
	if isOnDemand(fn, use.Instr.Block(), data.Stored || data.Returned) || data.Resumed && use.Via != nil {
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
	case !fixed || data.Resumed: // whoever keeps the last ID is out of view
		return flow.Verdict{Settled: true}
	case fn.IsHandler() && !hasParameter(fn, partition), use.Via != nil && use.Via.PerRequest && !data.Stored:
		return again("for each request", "make it once at start-up, with "+claimConstructor(idType))
	case !idType.IsTime() && !data.Stored && !data.Returned && r.returnsItsIDs(fn, partition, isConstant) && !r.callersVary(fn, partition):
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
		if !r.Varies(partition, fn, loop) && !loop.IsRetry() && !endsByFlag(loop, use.Instr.Block()) {
			return true
		}
	}
	return fn.Repeated && !r.Varies(partition, fn, nil) && !hasParameter(fn, partition) && !endsIteration(use.Instr.Block())
}

// callersVary reports whether fn has callers, and each gives it another partition on each turn of a loop.
func (r remaking) callersVary(fn *flow.Function, partition *term.Term) bool {
	return fn.Callers != nil && !slices.ContainsFunc(fn.Callers, func(call *flow.Call) bool {
		loop := call.Caller.LoopOf(call.Instr.Block())
		return loop == nil || !r.Varies(r.Binder(call.Inputs)(partition), call.Caller, loop)
	})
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

// returnsItsIDs reports whether fn returns IDs of the generator. A function that is given
// a partition and numbers many rows is a task as in Spark, and fine. So is a method
// of a task, where one that hands out a given number of IDs is there to be called again.
func (r remaking) returnsItsIDs(fn *flow.Function, partition *term.Term, isConstant bool) bool {
	for i, result := range fn.Results() {
		for issued := range result.Find(term.OpIssued) {
			if generator := issued.X.Bare(); generator.Op != term.OpGenerator || generator.X != partition {
				continue
			}
			isBlock := !result.Has(term.OpID)
			isMany := isBlock || result.Has(term.OpRepeat, term.OpEvery, term.OpYields, term.OpCounter)
			sig := fn.SSA.Signature
			takesCount := sig.Recv() != nil && sig.Params().Len() > 0 && flow.Is(sig.Params().At(sig.Params().Len()-1).Type(), types.IsInteger)
			allocates := takesCount && (isBlock || r.IsIDSlice(sig.Results().At(i).Type())) && !hasParameter(fn, partition)
			return isConstant || !isMany || allocates
		}
	}
	return false
}

// twin returns this use and an earlier or later one that makes the same generator on the same path.
func (r remaking) twin(use *flow.Use[made], idType *flow.IDType) (first, second *flow.Use[made], ok bool) {
	key := constantIn{use.Function, use.Value}
	for _, other := range r.constants[key] {
		switch {
		case other.Instr == use.Instr:
		case idType.IsTime() && use.Via != nil && !use.Data.Stored && !use.Data.Concurrent && !use.Data.Returned:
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
