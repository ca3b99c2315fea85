package flow

import (
	"cmp"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A Tracer carries uses from callee to caller until they are settled. A finding stands
// in the first function where Judge makes it, or if that is generated, in its caller.
type Tracer[D comparable] struct {
	// Uses returns what a function itself does, with Data, Value and Instr set.
	// If it knows better than Instr where that is done, it sets Span, Origin and Place too.
	Uses func(*Function) []Use[D]
	// Judge is asked about each use in each function on its way. It may change the Data.
	Judge func(*Use[D]) Verdict
	// Ignored reports whether the user has silenced the check at a position. It may be nil.
	Ignored func(token.Pos) bool
	// Follows reports whether the callee's uses count as the caller's. It may be nil.
	Follows func(*Call) bool
}

// A function keeps only so many uses from its callees, and fewer of any one
// value, so that a value with many uses does not crowd out the others.
const (
	maxInherited        = 128
	maxInheritedOfValue = 16
)

type trace[D comparable] struct {
	Tracer[D]
	*Program
	queue    []Use[D]
	kept     map[*Function]*keptUses[D]
	findings []Finding
	reported map[token.Pos]bool
	faults   map[fault[D]]int // the index of each one's finding
}

// keptUses are those that one function passes on.
type keptUses[D comparable] struct {
	seen      map[useKey[D]]bool
	inherited []*term.Term // the values of those that came from its callees
	offered   []Use[D]     // all of them, if other packages can reach the function
}

type useKey[D comparable] struct {
	data  D
	value *term.Term
	blame *Finding
}

// Trace runs t over the package and returns its findings. The pass must declare the fact type *Pending[D].
func Trace[D comparable](pass *analysis.Pass, p *Program, t Tracer[D]) []Finding {
	tr := &trace[D]{
		Tracer: t, Program: p,
		kept:     map[*Function]*keptUses[D]{},
		reported: map[token.Pos]bool{}, faults: map[fault[D]]int{},
	}
	imported := tr.importUses(pass)
	for _, fn := range p.Functions {
		for _, use := range t.Uses(fn) {
			if use.Function = fn; !use.Pos.IsValid() {
				use.Span = SpanOf(use.Instr)
			}
			use.Origin = cmp.Or(use.Origin, use.Pos)
			tr.judge(use)
		}
		for _, call := range fn.Calls {
			for _, use := range imported[call.Callee.Name] {
				use.Origin = call.Pos
				tr.carry(use, call)
			}
		}
	}
	for len(tr.queue) > 0 {
		use := tr.queue[0]
		tr.queue = tr.queue[1:]
		for _, call := range use.Function.Callers {
			tr.carry(use, call)
		}
	}
	tr.exportUses(pass)
	return tr.findings
}

func (tr *trace[D]) carry(use Use[D], call *Call) {
	if tr.Follows != nil && !tr.Follows(call) || use.blame != nil && tr.isTestOf(call) || tr.isRuledOut(call) {
		return
	}
	if !runsLiteralInPlace(call) {
		use.Span = call.Span
	}
	if call.bind == nil {
		call.bind = tr.Binder(call.Inputs)
	}
	use.Value = call.bind(use.Value)
	use.Function, use.Instr, use.Via = call.Caller, call.Instr, call
	tr.judge(use)
}

// runsLiteralInPlace reports whether a call runs a function literal where that
// is written, so that to a reader its body is part of the caller's.
func runsLiteralInPlace(call *Call) bool {
	local := call.Callee.Local
	if local == nil || local.SSA.Parent() != call.Caller.SSA {
		return false
	}
	instr, isCall := call.Instr.(ssa.CallInstruction)
	return call.Kind != Direct || isCall && local.SSA.Syntax().End() == instr.Common().Pos()
}

func (tr *trace[D]) judge(use Use[D]) {
	if tr.Ignored != nil && tr.Ignored(use.Pos) {
		return
	}
	verdict := tr.Judge(&use)
	hasInputs := use.Value.Has(term.OpInput)
	switch finding := verdict.Finding; {
	case finding == nil:
		use.blame = nil
		if !verdict.Settled && (hasInputs || verdict.Open) {
			tr.keep(use)
		}
	case use.blame == nil && tr.IsGenerated(use.Pos):
		tr.keep(use)
	default:
		if use.blame == nil {
			use.blame = finding
		}
		if !finding.Excusable || !hasInputs || !tr.isPrivate(use.Function) || !tr.keep(use) {
			tr.report(use)
		}
	}
}

// keep passes a use on to the function's callers, and reports whether there was room.
func (tr *trace[D]) keep(use Use[D]) bool {
	use.Value = tr.Portable(use.Value)
	kept, key := tr.kept[use.Function], useKey[D]{use.Data, use.Value, use.blame}
	if kept == nil {
		kept = &keptUses[D]{seen: map[useKey[D]]bool{}}
		tr.kept[use.Function] = kept
	}
	if kept.seen[key] {
		return true
	}
	if use.Via != nil {
		alike := 0
		for _, value := range kept.inherited {
			alike += index(value == use.Value)
		}
		if len(kept.inherited) >= maxInherited || alike >= maxInheritedOfValue {
			return false
		}
		kept.inherited = append(kept.inherited, use.Value)
	}
	kept.seen[key] = true
	if use.Function.offered && use.blame == nil {
		kept.offered = append(kept.offered, use)
	}
	tr.queue = append(tr.queue, use)
	return true
}

// A fault is one source that reaches one use, by however many calls.
type fault[D comparable] struct {
	origin, source token.Pos
	place          string
	data           D
}

// report keeps the finding that comes first in the source for each fault.
func (tr *trace[D]) report(use Use[D]) {
	finding := use.blame
	if tr.reported[finding.Pos] {
		return
	}
	tr.reported[finding.Pos] = true
	key := fault[D]{use.Origin, finding.Source, use.Place, use.Data}
	if i, ok := tr.faults[key]; !ok || !finding.Source.IsValid() {
		tr.faults[key] = len(tr.findings)
		tr.findings = append(tr.findings, *finding)
	} else if ComparePos(tr.pass.Fset, finding.Pos, tr.findings[i].Pos) < 0 {
		tr.findings[i] = *finding
	}
}

// isPrivate reports whether fn has callers, and all of them are in view.
func (p *Program) isPrivate(fn *Function) bool {
	object := fn.callee.Object
	return (object == nil || !object.Exported()) &&
		slices.ContainsFunc(fn.Callers, func(call *Call) bool { return call.Caller.cycle != fn.cycle && !p.isTestOf(call) })
}

// isTestOf reports whether a call leads from a test to the code under test.
func (p *Program) isTestOf(call *Call) bool {
	return p.IsTest(call.Caller.SSA.Pos()) && !p.IsTest(call.Callee.Local.SSA.Pos())
}
