package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A frame is the evaluation of one function. Its terms may have variables
// until the last block is done; close then gives their final form.
type frame struct {
	*Program
	fn    *Function
	loops loops
	block *ssa.BasicBlock // being evaluated
	done  []bool          // by block index

	values    map[ssa.Value]*term.Term
	tuples    map[ssa.Value][]*term.Term
	returned  map[*ssa.Return][]*term.Term
	variables map[*term.Term]*variable
	unsolved  []*variable
	guards    []*guard // by block index
	shown     map[ssa.Value]*shown
	memory
	effects  []effect
	deferred []*invocation
	close    func(*term.Term) *term.Term
	names    map[*term.Term]ast.Expr
}

func (p *Program) evaluate(fn *Function) {
	blocks := len(fn.SSA.Blocks)
	f := &frame{
		Program:   p,
		fn:        fn,
		loops:     findLoops(fn.SSA),
		done:      make([]bool, blocks),
		guards:    make([]*guard, blocks),
		values:    map[ssa.Value]*term.Term{},
		tuples:    map[ssa.Value][]*term.Term{},
		returned:  map[*ssa.Return][]*term.Term{},
		variables: map[*term.Term]*variable{},
		shown:     map[ssa.Value]*shown{},
		memory:    newMemory(),
	}
	fn.frame, p.current = f, fn
	for i, input := range inputsOf(fn.SSA) {
		f.values[input] = f.typed(f.Make(term.Term{Op: term.OpInput, N: int64(i), S: input.Name()}), input.Type())
	}
	var returns []*ssa.Return
	for _, f.block = range f.loops.order(fn.SSA) {
		f.enter()
		for _, instr := range f.block.Instrs {
			f.step(instr)
			if ret, ok := instr.(*ssa.Return); ok {
				returns = append(returns, ret)
			}
		}
		f.done[f.block.Index] = true
	}
	f.summarize(returns)
	p.current = nil
}

func inputsOf(fn *ssa.Function) []ssa.Value {
	var inputs []ssa.Value
	for _, v := range fn.FreeVars {
		inputs = append(inputs, v)
	}
	for _, v := range fn.Params {
		inputs = append(inputs, v)
	}
	return inputs
}

func (f *frame) step(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Store:
		f.store(instr)
	case *ssa.MapUpdate:
		f.write(f.placeOf(instr.Map).at(f.use(instr.Key)), f.keep(instr, instr.Value))
	case *ssa.Send:
		f.send(f.use(instr.Chan), f.keep(instr, instr.X))
	case *ssa.RunDefers:
		f.runDefers()
	case *ssa.If:
		f.noteCheck(instr)
	case *ssa.Return:
		for _, result := range instr.Results {
			f.returned[instr] = append(f.returned[instr], f.keep(instr, result))
		}
	case ssa.CallInstruction:
		f.call(instr)
	case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.MakeClosure:
		// These are read when they are used.
	case ssa.Value:
		if sameAs(instr) == nil {
			f.values[instr] = f.known(f.compute(instr), instr, instr.Type())
		}
	}
}

// known returns t as the value of v: with its ID type, and with an identity that tests can refer to.
func (f *frame) known(t *term.Term, v ssa.Value, typ types.Type) *term.Term {
	if isIrrelevant(typ) {
		return term.Unknown
	}
	if t == nil {
		t = f.opaque(v.Pos())
	}
	return f.typed(t, typ)
}

func (f *frame) opaque(pos token.Pos) *term.Term {
	return f.Make(term.Term{Op: term.OpOpaque, N: f.newSite(site{pos: pos, block: f.block})})
}

// compute returns the value of an instruction, or nil if nothing is known of it.
func (f *frame) compute(v ssa.Value) *term.Term {
	switch v := v.(type) {
	case *ssa.Alloc, *ssa.MakeMap:
		return term.Zero
	case *ssa.MakeSlice:
		return f.blankSlice(v.Len)
	case *ssa.MakeChan:
		return f.newChannel(v)
	case *ssa.Phi:
		return f.phi(v)
	case *ssa.UnOp:
		return f.unary(v)
	case *ssa.BinOp:
		return f.binary(v)
	case *ssa.Convert:
		return f.convert(f.read(v.X), v.X.Type(), v.Type())
	case *ssa.MultiConvert:
		return f.read(v.X)
	case *ssa.Slice:
		return f.slice(v)
	case *ssa.Field:
		return f.Select(f.read(v.X), f.fieldKey(v.X.Type(), v.Field))
	case *ssa.Index:
		return f.Select(f.read(v.X), f.use(v.Index))
	case *ssa.Lookup:
		element := f.load(v, f.placeOf(v.X).at(f.use(v.Index)))
		f.tuples[v] = []*term.Term{element}
		return element
	case *ssa.TypeAssert:
		if root, _ := f.read(v.X).Bare().Path(); v.CommaOk && root.Op == term.OpInput &&
			(Is(v.AssertedType, types.IsNumeric) || types.IsInterface(v.AssertedType)) {
			return nil // what a caller passes may take another case of the switch
		}
		f.tuples[v] = []*term.Term{f.read(v.X)}
		return f.read(v.X)
	case *ssa.Next:
		collection := f.read(v.Iter.(*ssa.Range).X)
		if !v.IsString {
			f.tuples[v] = []*term.Term{nil, f.Keys(collection), f.Select(collection, f.opaque(v.Pos()))}
		}
	case *ssa.Select:
		f.tuples[v] = f.choose(v)
	case *ssa.Extract:
		if tuple := f.tuples[v.Tuple]; v.Index < len(tuple) {
			return tuple[v.Index]
		}
	}
	return nil
}

func (f *frame) phi(v *ssa.Phi) *term.Term {
	if isIrrelevant(v.Type()) {
		return nil
	}
	join := func() *term.Term {
		return f.merge(v.Block(), func(i int, pred *ssa.BasicBlock) *term.Term { return f.readIn(pred, v.Edges[i]) })
	}
	if !f.loops.isHeader(v.Block()) {
		return join()
	}
	name, pos := v.Comment, v.Pos()
	if ref := counterRef(v); ref != nil {
		name, pos = types.ExprString(ref), ref.Pos()
	}
	return f.newVariable(name, site{pos: pos, block: v.Block()}, join).self
}

// merge returns what reaches block from its predecessors, with what the way from each one shows.
func (f *frame) merge(block *ssa.BasicBlock, from func(int, *ssa.BasicBlock) *term.Term) *term.Term {
	values := make([]*term.Term, len(block.Preds))
	same := true
	for i, pred := range block.Preds {
		if values[i] = term.Unknown; f.done[pred.Index] { // all are, unless a goto leads into a loop
			values[i] = from(i, pred)
		}
		same = same && values[i] == values[0]
	}
	if same {
		return values[0]
	}
	for i, pred := range block.Preds {
		if f.done[pred.Index] {
			values[i] = f.guardOn(pred, block).refine(f.Pool, values[i])
		}
	}
	return f.Any(values...)
}

func (f *frame) unary(v *ssa.UnOp) *term.Term {
	switch v.Op {
	case token.MUL:
		return f.load(v, f.placeOf(v.X))
	case token.ARROW:
		received := f.receive(v.X)
		f.tuples[v] = []*term.Term{received}
		return received
	case token.XOR:
		if n, ok := f.read(v.X).Int(); ok {
			return f.Const(^n)
		}
	}
	return nil
}

var arithmetic = map[token.Token]term.Op{
	token.ADD: term.OpAdd, token.SUB: term.OpSub, token.MUL: term.OpMul, token.QUO: term.OpDiv, token.REM: term.OpRem,
	token.SHL: term.OpShl, token.SHR: term.OpShr, token.AND: term.OpAnd, token.OR: term.OpOr,
}

func (f *frame) binary(v *ssa.BinOp) *term.Term {
	if isIrrelevant(v.Type()) {
		return nil
	}
	x, y := f.read(v.X), f.read(v.Y)
	op, ok := arithmetic[v.Op]
	if n, isConst := y.Int(); v.Op == token.AND_NOT && isConst {
		op, y, ok = term.OpAnd, f.Const(^n), true
	}
	switch {
	case Is(v.Type(), types.IsString):
		return f.Concat(f.use(v.X), f.use(v.Y))
	case !ok || Is(v.Type(), types.IsFloat|types.IsComplex):
		return nil
	}
	return f.Arith(op, x, y, BitsOf(v.Type()))
}

func (f *frame) convert(x *term.Term, from, to types.Type) *term.Term {
	switch {
	case Is(from, types.IsFloat) && Is(to, types.IsInteger):
		return f.Make(term.Term{Op: term.OpFloat, N: BitsOf(from), X: x})
	case Is(to, types.IsFloat) && Is(from, types.IsInteger):
		return f.Make(term.Term{Op: term.OpFloat, N: BitsOf(to), X: x})
	case x == term.Unknown:
		return nil // from here on it has an identity
	case Is(from, types.IsInteger) && Is(to, types.IsInteger):
		if bits := min(BitsOf(from), BitsOf(to)); bits < 64 {
			return f.Make(term.Term{Op: term.OpConvert, N: bits, X: x})
		}
	case Is(from, types.IsInteger):
		return nil // a rune
	}
	return x
}

func (f *frame) constant(c *ssa.Const) *term.Term {
	switch {
	case c.Value == nil:
		return f.typed(term.Zero, c.Type())
	case c.Value.Kind() == constant.String:
		return f.Text(constant.StringVal(c.Value))
	case c.Value.Kind() == constant.Bool:
		return term.Unknown
	case f.iotaZeros[c.Value] != "":
		return f.Make(term.Term{Op: term.OpConst, S: f.iotaZeros[c.Value]})
	}
	switch n := constant.ToInt(c.Value); {
	case n.Kind() != constant.Int:
		return term.Unknown
	case constant.Sign(n) < 0:
		signed, _ := constant.Int64Val(n)
		return f.Const(signed)
	default:
		unsigned, _ := constant.Uint64Val(n)
		return f.Const(int64(unsigned))
	}
}
