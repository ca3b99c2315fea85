package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// passCallbacks accounts for the functions that a call is handed.
func (c *invocation) passCallbacks(call effect) {
	for i, operand := range c.operands {
		callee, captured := c.callbackIn(operand)
		if callee == nil {
			if how := c.mannerOfCallback(); how.Concurrent && c.inputs[i].Op == term.OpFunc {
				c.noteCall(c.instr, c.inputs[i], nil, how) // what a factory returned
			}
			continue
		}
		// Look ahead at how the callee will call it.
		var args []*term.Term
		called, repeated := false, false
		c.expand(call, func(e effect) {
			if e.Kind == calls && e.Target.Op == term.OpFunc && e.Target.S == callee.Name && e.Value != call.Value {
				args, _ = e.Value.Items()
				called, repeated = true, repeated || e.How.Repeated
			}
		})
		if local := callee.Local; local != nil && local.SSA.Parent() != nil {
			local.Repeated = repeated || IsRangeBody(local.SSA)
		}
		fn := c.runRepeatedly(callee, captured, args)
		if !called {
			c.noteCall(c.instr, fn, nil, c.mannerOfCallback())
		}
		if _, isFunc := origin(operand).Type().Underlying().(*types.Signature); isFunc {
			c.inputs[i] = fn
		}
	}
}

// mannerOfCallback says how a callee whose body is not known calls what it is handed.
func (c *invocation) mannerOfCallback() manner {
	name := ""
	if c.callee != nil && c.callee.Object != nil {
		name = c.callee.Object.Name()
	}
	switch {
	case name == "Go" || name == "TryGo":
		return manner{Kind: Callback, Concurrent: true}
	case c.callee == nil || name == "Transaction" || name == "RunInTx" || name == "Run",
		name == "Do" && isUsedOnce(c.operands[0]): // a sync.Once that is made afresh for this call
		return manner{Kind: Callback}
	}
	return manner{Kind: Kept}
}

// isUsedOnce reports whether v is a local variable with one use, in the block that declares it.
func isUsedOnce(v ssa.Value) bool {
	local, ok := v.(*ssa.Alloc)
	return ok && len(Users(v)) == 1 && Users(v)[0].Block() == local.Block()
}

// callbackIn returns the function that v is, or the method by which v serves HTTP, and what that captures.
func (f *frame) callbackIn(v ssa.Value) (callee *Callee, captured []ssa.Value) {
	switch fn := origin(v).(type) {
	case *ssa.Function:
		return f.calleeOf(fn), nil
	case *ssa.MakeClosure:
		return f.calleeOf(fn.Fn.(*ssa.Function)), fn.Bindings
	}
	if boxed, ok := v.(*ssa.MakeInterface); ok && library.TypeName(v.Type()) == "net/http.Handler" {
		serve := v.Type().Underlying().(*types.Interface).Method(0)
		return f.methodOf(boxed.X.Type(), serve), []ssa.Value{boxed.X}
	}
	return nil, nil
}

// keep returns the value of v, which instr stores or returns. If it is a function, anyone may call it from now on.
func (f *frame) keep(instr ssa.Instruction, v ssa.Value) *term.Term {
	value := f.use(v)
	if callee, captured := f.callbackIn(v); callee != nil {
		f.noteCall(instr, f.runRepeatedly(callee, captured, nil), nil, manner{Kind: Kept})
	}
	return value
}

// runRepeatedly applies one or more calls of a function to the variables that
// it captures, and returns the function as any one of those calls finds it.
func (f *frame) runRepeatedly(callee *Callee, captured []ssa.Value, args []*term.Term) *term.Term {
	inputs := make([]*term.Term, len(captured))
	for i, v := range captured {
		inputs[i] = f.use(v)
	}
	s := f.summaryOf(callee)
	if s == nil {
		if callee.Local != nil && callee.Object == nil {
			defer func() {
				for _, v := range captured {
					f.forget(v)
				}
			}()
		}
		return f.funcTerm(callee, inputs...)
	}
	after := make([]*term.Term, len(captured))
	for i, v := range captured {
		if before := inputs[i]; i < len(s.Writes) && s.Writes[i] != unchanged && isReference(v.Type()) {
			at := site{pos: v.Pos(), block: f.block}
			inputs[i] = f.newVariable(nameOf(v), at, func() *term.Term { return f.Any(before, after[i]) }).self
			after[i] = s.Writes[i]
		}
	}
	bind := f.Binder(slices.Concat(inputs, args))
	for i, v := range captured {
		if after[i] != nil {
			after[i] = bind(after[i])
			f.write(f.placeOf(v), after[i])
		}
	}
	return f.funcTerm(callee, inputs...)
}
