package flow

import (
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// keepsZero is the field that is set on a handle once NO_AUTO_VALUE_ON_ZERO is on for its connection.
const keepsZero = "NO_AUTO_VALUE_ON_ZERO"

// ModeOf returns a term that is 1 where NO_AUTO_VALUE_ON_ZERO was turned on for a handle.
func (p *Program) ModeOf(handle *term.Term) *term.Term { return p.Select(handle, p.Field(keepsZero)) }

// noteKeepZero marks the handles that a call is given along with a statement that turns the mode on.
func (c *invocation) noteKeepZero() {
	sets := false
	for i, operand := range c.operands {
		sets = sets || Is(operand.Type(), types.IsString) && c.setsKeepZero(operand, c.inputs[i])
	}
	for i, operand := range c.operands {
		if typ := origin(operand).Type(); sets && (!library.IsPool(typ) || isTransaction(origin(operand))) && (StructOf(typ) != nil || hasMethods(typ)) {
			c.writeTo(i, c.With(c.read(operand), c.Field(keepsZero), c.Const(1)))
		}
	}
}

// setsKeepZero reports whether the string v, whose value is t, turns the mode on or is its name, for a helper to bind.
func (f *frame) setsKeepZero(v ssa.Value, t *term.Term) bool {
	separator := ""
	if load, ok := v.(*ssa.UnOp); ok {
		if element, ok := load.X.(*ssa.IndexAddr); ok {
			t, separator = f.initial(element.X), ";" // a loop runs a list of statements
		}
	}
	if t.Size() > term.SummarySize {
		return false
	}
	var parts []string
	for part := range t.Find(term.OpText) {
		parts = append(parts, part.S)
	}
	text := strings.Join(parts, separator)
	return text == keepsZero || sqltext.SetsKeepZero(text)
}

// isTransaction reports whether a handle was begun, is handed to a callback, or is called a transaction.
func isTransaction(handle ssa.Value) bool {
	switch handle := handle.(type) {
	case *ssa.Parameter:
		return handle.Parent().Parent() != nil || handle.Name() == "tx"
	case *ssa.Call:
		callee := handle.Call.StaticCallee()
		return callee != nil && callee.Name() == "Begin"
	}
	return false
}

// refreshStatement gives a prepared statement its handle as that is now, since the mode may have been set in between.
func (c *invocation) refreshStatement() {
	prepared, ok := c.operands[0].(*ssa.Extract)
	if !ok || c.inputs[0].Op != term.OpPrepared {
		return
	}
	if prepare, ok := prepared.Tuple.(*ssa.Call); ok && prepare.Call.Signature().Recv() != nil && !prepare.Call.IsInvoke() {
		if handle := prepare.Call.Args[0]; c.tracked[handle] && library.Has(prepare.Call.Signature().Recv().Pkg()) {
			c.inputs[0] = c.Make(term.Term{Op: term.OpPrepared, X: c.inputs[0].X, Y: c.read(handle)})
		}
	}
}

// Statement returns the statement that a call in one of the library styles takes, and the handle that runs it.
func Statement(fn *types.Func, inputs []*term.Term) (statement, handle *term.Term) {
	if len(inputs) == 0 {
		return term.Unknown, term.Unknown
	}
	sig, receivers := fn.Signature(), 0
	handle = inputs[0]
	if sig.Recv() != nil {
		receivers = 1
	} else {
		handle = inputs[min(FirstArgument(fn), len(inputs)-1)]
	}
	if i := library.StatementParam(sig); i >= 0 && receivers+i < len(inputs) {
		return inputs[receivers+i], handle
	}
	return handle, handle
}

// FirstArgument returns the index of fn's first parameter that is not a context.
func FirstArgument(fn *types.Func) int {
	params := fn.Signature().Params()
	return index(params.Len() > 0 && isContext(params.At(0).Type()))
}

// callLibrary evaluates a call to a data layer, and reports whether it is one.
func (c *invocation) callLibrary(fn *types.Func) ([]*term.Term, bool) {
	last := append([]*term.Term{nil}, c.inputs...)[len(c.inputs)]
	switch c.callee.Style {
	case library.Prepare:
		statement, handle := Statement(fn, c.inputs)
		return []*term.Term{c.Make(term.Term{Op: term.OpPrepared, X: statement, Y: handle})}, true
	case library.Rebind:
		return []*term.Term{c.Make(term.Term{Op: term.OpPrepared, X: last, Y: c.inputs[0]})}, true
	case library.Begin:
		return c.inputs[:1], true
	}
	if !library.Has(fn.Pkg()) || c.isStd(fn.Pkg()) {
		return nil, false
	}

	// A builder is a struct with a field for each of its methods: the list of the argument lists that it got.
	sig := fn.Signature()
	if sig.Results().Len() != 1 || !isBuilder(sig.Results().At(0).Type()) || c.callee.Style != library.None {
		return nil, false
	}
	builder, args := term.Zero, c.inputs
	if sig.Recv() != nil {
		builder, args = c.inputs[0], c.inputs[1:]
	}
	list := c.List(args...)
	if sig.Variadic() {
		list = c.Concat(c.List(args[:len(args)-1]...), last)
	}
	key := c.Field(fn.Name())
	builder = c.With(builder, key, c.Concat(c.Select(builder, key), c.List(list)))
	// Of these libraries, only bun changes a query in place.
	if v := c.instr.Value(); sig.Recv() != nil && v != nil && strings.HasSuffix(library.TypeName(sig.Recv().Type()), "Query") {
		c.writeTo(0, builder)
		c.sources[v] = c.placeOf(c.operands[0])
	}
	return []*term.Term{builder}, true
}

func isBuilder(t types.Type) bool {
	named, ok := types.Unalias(Element(t)).(*types.Named)
	return ok && library.Has(named.Obj().Pkg())
}
