package flow

import (
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A Call is one way in which an instruction makes a function run.
type Call struct {
	Caller *Function
	Instr  ssa.Instruction
	Span   // of the instruction, or of the call inside a function literal that it runs
	Callee *Callee
	Inputs []*term.Term // captured variables or receiver, then as many arguments as are known
	manner

	bind func(*term.Term) *term.Term // puts Inputs into the callee's terms
}

// Input returns one of the call's inputs, which is unknown if there are too few.
func (c *Call) Input(i int) *term.Term {
	if i < 0 || i >= len(c.Inputs) {
		return term.Unknown
	}
	return c.Inputs[i]
}

// LastInput returns the call's last input, which is the list of the variadic arguments if it has those.
func (c *Call) LastInput() *term.Term { return c.Input(len(c.Inputs) - 1) }

// A CallKind says how closely an instruction is tied to the call.
type CallKind uint8

// The kinds of call.
const (
	Direct   CallKind = iota // the instruction is the call
	Callback                 // it passes the function to one that calls it
	Kept                     // it stores, returns or registers the function, for anyone to call later or never
)

type manner struct {
	Kind       CallKind
	Concurrent bool // in a new goroutine
	Repeated   bool // in a loop
	PerRequest bool // by an HTTP handler that the instruction passes on
}

// An effect is something that a function does to a value which it may not know
// until a caller supplies it. Such effects are part of its summary.
type effect struct {
	Kind   effectKind
	Target *term.Term
	Value  *term.Term
	How    manner

	instr ssa.Instruction
	inner Span // of the call inside a function literal, if it is one
}

func (e effect) span() Span {
	if e.inner.Pos.IsValid() {
		return e.inner
	}
	return SpanOf(e.instr)
}

type effectKind uint8

const (
	calls  effectKind = iota // the function Target, with the list Value
	sends                    // Value on the channel Target
	stores                   // Value in the cell Target
)

// maxEffects is how many a summary keeps.
const maxEffects = 64

// maxVisits is how many effects may follow from one.
const maxVisits = 1024

// expand visits e, and the effects that follow from it by the summaries of the functions that it calls.
func (f *frame) expand(e effect, visit func(effect)) {
	visits := 0
	f.expandAt(e, 0, func(e effect) bool {
		visit(e)
		visits++
		return visits < maxVisits
	})
}

func (f *frame) expandAt(e effect, depth int, visit func(effect) (goOn bool)) {
	choices := e.Target.Bare().Choices()
	if len(choices) > maxImplementations {
		return // a table of functions: which one gets these arguments is anyone's guess
	}
	for _, choice := range choices {
		e.Target = f.bindMethod(choice.Bare())
		if !visit(e) || e.Kind != calls || depth >= maxNesting {
			continue
		}
		follow := func(next effect) {
			next.instr = e.instr
			if syntax := f.fn.SSA.Syntax(); syntax == nil || next.inner.Pos < syntax.Pos() || next.inner.Pos > syntax.End() {
				next.inner = e.inner
			}
			next.How = manner{
				Kind:       max(e.How.Kind, next.How.Kind, Callback),
				Concurrent: e.How.Concurrent || next.How.Concurrent,
				Repeated:   e.How.Repeated || next.How.Repeated,
				PerRequest: e.How.PerRequest && next.How.Kind != Kept || next.How.PerRequest,
			}
			f.expandAt(next, depth+1, visit)
		}
		switch e.Target.Op {
		case term.OpYields:
			follow(effect{Target: f.Select(e.Value, f.Const(0)), Value: e.Target.X, How: manner{Repeated: true}})
		case term.OpFunc:
			if s := f.summaryOf(f.calleeNamed(e.Target.S)); s != nil && s.Effects != nil {
				inputs, _ := f.Concat(e.Target.X, e.Value).Items()
				bind := f.Binder(inputs)
				for _, next := range s.Effects {
					next.Target, next.Value = bind(next.Target), bind(next.Value)
					follow(next)
				}
			}
		}
	}
}

// bindMethod returns the function that target is, if it is a method of a value whose type is now known.
func (p *Program) bindMethod(target *term.Term) *term.Term {
	if target.Op == term.OpMethod && p.dynamicType(target.X) != nil {
		if method := p.methodNamed(p.dynamicType(target.X), nil, target.S); method != nil {
			return p.funcTerm(method)
		}
	}
	return target
}

// deliver expands the function's effects, and puts what is sent into its own
// channels. It leaves the effects that remain to be linked.
func (f *frame) deliver() {
	solve := f.solver()
	var expanded []effect
	for _, e := range f.effects {
		e.Target, e.Value = solve(e.Target), solve(e.Value)
		f.expand(e, func(e effect) {
			if channel := f.variables[e.Target]; e.Kind == sends && channel != nil && channel.isBuffer {
				channel.value = f.Any(channel.value, f.Concat(channel.self, f.List(e.Value)))
			} else {
				expanded = append(expanded, e)
			}
		})
	}
	f.effects = expanded
	for _, v := range f.unsolved {
		v.held = false
	}
}

// link records the function's calls and stores, and returns the effects that only its callers can settle.
func (f *frame) link() (unsettled []effect) {
	for _, e := range f.effects {
		e.Target, e.Value = f.close(e.Target), f.close(e.Value)
		open := e.Target.Op != term.OpFunc && e.Target.Op != term.OpYields && e.Target.Has(term.OpInput)
		switch {
		case e.Kind == stores:
			open = f.storeIn(e.Target, e.Value)
		case e.Kind == sends:
			if cell := cellAt(e.Target); cell != nil {
				f.storeIn(cell, f.Concat(e.Target, f.List(e.Value)))
			}
		case e.Target.Op == term.OpFunc:
			call := &Call{Caller: f.fn, Instr: e.instr, Span: e.span(), Callee: f.calleeNamed(e.Target.S), manner: e.How}
			call.Inputs, _ = f.Concat(e.Target.X, e.Value).Items()
			f.fn.Calls = append(f.fn.Calls, call)
			if local := call.Callee.Local; local != nil {
				local.Callers = append(local.Callers, call)
			}
		}
		if open && len(unsettled) < maxEffects {
			kept := effect{Kind: e.Kind, Target: e.Target, Value: e.Value, How: e.How}
			kept.How.PerRequest = e.How.PerRequest || e.How.Kind != Kept && f.fn.IsHandler()
			if e.Kind == calls && f.fn.SSA.Parent() != nil {
				kept.inner = e.span()
			}
			unsettled = append(unsettled, kept)
		}
	}
	f.effects = nil
	return unsettled
}
