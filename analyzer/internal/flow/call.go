package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

func (f *frame) call(instr ssa.CallInstruction) {
	common := instr.Common()
	var results []*term.Term
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		results = []*term.Term{f.builtin(builtin.Name(), common.Args)}
	} else {
		results = f.invoke(instr)
	}
	v := instr.Value()
	if v == nil {
		return
	}
	if _, isTuple := v.Type().(*types.Tuple); isTuple {
		f.tuples[v] = results
	} else {
		f.values[v] = f.known(append(results, nil)[0], v, v.Type())
	}
}

// An invocation is a call being evaluated.
type invocation struct {
	*frame
	instr    ssa.CallInstruction
	callee   *Callee
	operands []ssa.Value  // captured variables or receiver, then arguments
	inputs   []*term.Term // the operands' values
}

// invoke evaluates a call, and returns as many of its results as it knows. Any may be nil.
func (f *frame) invoke(instr ssa.CallInstruction) []*term.Term {
	common := instr.Common()
	c := &invocation{frame: f, instr: instr, operands: common.Args}
	var others []*Callee
	switch fn := origin(common.Value).(type) {
	case *ssa.Function:
		c.callee = f.calleeOf(fn)
	case *ssa.MakeClosure:
		c.callee, c.operands = f.calleeOf(fn.Fn.(*ssa.Function)), slices.Concat(fn.Bindings, common.Args)
	}
	if common.IsInvoke() {
		c.operands = slices.Concat([]ssa.Value{common.Value}, common.Args)
		c.callee, others = f.dispatch(common)
	}
	c.readInputs()

	how := manner{Kind: Direct}
	_, how.Concurrent = instr.(*ssa.Go)
	if c.callee == nil {
		return c.callValue(f.use(common.Value), how)
	}
	c.passCallbacks(effect{Kind: calls, Target: f.funcTerm(c.callee), Value: f.List(c.inputs...)})
	for _, callee := range append(others, c.callee) {
		f.noteCall(instr, f.funcTerm(callee), c.inputs, how)
	}
	if _, deferred := instr.(*ssa.Defer); deferred {
		f.deferred = append(f.deferred, c)
		return nil
	}
	defer c.noteKeepZero()
	if common.IsInvoke() && c.callee == f.calleeFor(common.Method) && others == nil && f.isWiredElsewhere(c.callee) {
		return c.callValue(f.Make(term.Term{Op: term.OpMethod, S: common.Method.Name(), X: c.inputs[0]}), how)
	}
	return c.results()
}

// callValue evaluates a call to a function value, which may be known only to a caller.
func (c *invocation) callValue(target *term.Term, how manner) []*term.Term {
	if c.callee == nil {
		c.passCallbacks(effect{Kind: calls, Target: target, Value: c.List(c.inputs...)})
	}
	c.noteCall(c.instr, target, c.inputs, how)
	c.forgetOperands()
	results := make([]*term.Term, c.instr.Common().Signature().Results().Len())
	for i := range results {
		results[i] = c.fresh(c.Apply(target, c.List(c.inputs...), i))
	}
	return results
}

// runDefers applies what the deferred calls write, as in "defer func() { s.next++ }()".
func (f *frame) runDefers() {
	for _, c := range slices.Backward(f.deferred[:min(len(f.deferred), maxDeferred)]) {
		if f.summaryOf(c.callee) != nil && c.instr.Block().Dominates(f.block) {
			c.readInputs()
			c.results()
		}
	}
}

// maxDeferred is how many of a function's deferred calls are applied at each return.
const maxDeferred = 8

// dispatch returns the method that a call through an interface runs, and any others that it may run.
func (f *frame) dispatch(common *ssa.CallCommon) (callee *Callee, others []*Callee) {
	callee = f.calleeFor(common.Method)
	if callee.Style != library.None {
		return callee, nil
	}
	if typ := f.dynamicType(f.read(common.Value)); typ != nil {
		if method := f.methodOf(typ, common.Method); method != nil && (method.Local == nil || method.summary != nil) {
			return method, nil
		}
	}
	if others = f.implementations(callee); len(others) == 1 {
		return others[0], nil
	}
	return callee, slices.Clone(others)
}

// dynamicType returns the type of what an interface value holds, or nil.
func (p *Program) dynamicType(t *term.Term) types.Type {
	if t.Bare().Op == term.OpID {
		return p.IDTypeOf(t).named
	}
	return p.TypeOf(t)
}

func (c *invocation) readInputs() {
	// A callee that is generic or unread cannot tell a value's type from its own parameters.
	needsTypes := c.callee != nil && c.callee.Object != nil && (c.callee.Style != library.None ||
		c.callee.Object.Signature().TypeParams() != nil || c.callee.Object.Signature().RecvTypeParams() != nil)
	c.inputs = make([]*term.Term, len(c.operands))
	for i, operand := range c.operands {
		if c.inputs[i] = c.use(operand); needsTypes {
			c.inputs[i] = c.boxArgument(c.inputs[i], operand.Type())
		}
	}
	if needsTypes && len(c.inputs) > 0 {
		c.refreshStatement()
	}
}

// boxArgument boxes an argument, unless it is one of the library's own handles or builders.
func (c *invocation) boxArgument(t *term.Term, typ types.Type) *term.Term {
	if isBuilder(typ) {
		return t
	}
	return c.Box(t, typ)
}

func (c *invocation) results() []*term.Term {
	if c.callee.Role != NoRole {
		return c.callID()
	}
	if object := c.callee.Object; object != nil {
		if results, ok := c.callLibrary(object); ok {
			return results
		}
		if results, ok := c.callStd(object); ok {
			return results
		}
	}
	s := c.summaryOf(c.callee)
	if s == nil {
		c.forgetOperands()
		return nil
	}
	bind := c.Binder(c.inputs)
	for i, written := range s.Writes {
		if i < len(c.operands) && written != unchanged {
			c.writeTo(i, c.fresh(bind(written)))
		}
	}
	if v := c.instr.Value(); v != nil {
		if s.Returns > 0 && s.Returns <= len(c.operands) {
			c.sources[v] = c.placeOf(c.operands[s.Returns-1])
		}
		c.noteShown(v, s, bind)
	}
	c.noteEnsured(s, bind)
	results := make([]*term.Term, len(s.Results))
	for i, result := range s.Results {
		results[i] = c.fresh(bind(result))
	}
	return results
}

// writeTo replaces what an operand refers to.
func (c *invocation) writeTo(i int, value *term.Term) {
	operand := origin(c.operands[i])
	if _, isConst := operand.(*ssa.Const); !isConst && isReference(operand.Type()) {
		c.write(c.placeOf(operand), value)
	}
}

// fresh gives what is unknown in a callee's term an identity in this function.
func (c *invocation) fresh(t *term.Term) *term.Term {
	if t == term.Unknown {
		return c.opaque(c.instr.Pos())
	}
	if t.Op == term.OpID && t.X == term.Unknown {
		return c.ID(c.opaque(c.instr.Pos()), t.Y)
	}
	if root, path := t.Path(); root == term.Unknown {
		return c.Follow(c.opaque(c.instr.Pos()), path)
	}
	return t
}

func (c *invocation) forgetOperands() {
	if c.callee != nil && onlyReads(c.callee.Object) {
		return
	}
	for _, operand := range c.operands {
		// An ORM writes keys back into a package's table of rows, which changes nothing for the insert itself.
		if _, isGlobal := origin(operand).(*ssa.Global); !isGlobal || c.callee == nil || c.callee.Style == library.None {
			c.forget(operand)
		}
	}
}

func (f *frame) noteCall(instr ssa.Instruction, target *term.Term, args []*term.Term, how manner) {
	loop := f.loops[f.block.Index]
	how.Repeated = loop != nil && (loop.Outer != nil || !loop.IsRetry())
	f.effects = append(f.effects, effect{Kind: calls, Target: target, Value: f.List(args...), How: how, instr: instr})
}
