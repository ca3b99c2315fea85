package flow

import (
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A bound says that a term is at least or at most N.
type bound struct {
	Of *term.Term
	Op term.Op // OpAtLeast or OpAtMost
	N  int64
}

// A guard is what the tests on every way to a block have shown. The nil guard shows nothing.
type guard struct {
	outer  *guard
	bounds []bound
	edit   func(*term.Term) *term.Term
}

// maxBounds is how many of the nearest bounds count.
const maxBounds = 32

func (g *guard) and(bounds []bound) *guard {
	if len(bounds) == 0 {
		return g
	}
	return &guard{outer: g, bounds: bounds}
}

// since returns the bounds of g that the outer guard does not have.
func (g *guard) since(outer *guard) []bound {
	var bounds []bound
	for ; g != nil && g != outer && len(bounds) < maxBounds; g = g.outer {
		bounds = append(bounds, g.bounds...)
	}
	return bounds[:min(len(bounds), maxBounds)]
}

// refine writes the guard's bounds into t. A bound on a field goes into the
// struct, so that it goes along wherever the struct is passed.
func (g *guard) refine(pool *term.Pool, t *term.Term) *term.Term {
	if g == nil {
		return t
	}
	if g.edit == nil {
		bounds := g.since(nil)
		roots := make([]*term.Term, len(bounds))
		for i, b := range bounds {
			roots[i], _ = b.Of.Path()
		}
		g.edit = pool.Editor(roots, func(root, refined *term.Term) *term.Term {
			for i, b := range bounds {
				if roots[i] == root {
					_, path := b.Of.Path()
					bounded := pool.Make(term.Term{Op: b.Op, N: b.N, X: pool.Follow(refined, path)})
					refined = pool.Update(refined, path, bounded)
				}
			}
			return refined
		})
	}
	return g.edit(t)
}

// enter works out the guard of the block about to be evaluated.
func (f *frame) enter() {
	idom := f.block.Idom()
	if idom == nil {
		return
	}
	outer := f.guards[idom.Index]
	var ways [][]bound
	for _, pred := range f.block.Preds {
		if f.done[pred.Index] {
			ways = append(ways, f.guardOn(pred, f.block).since(outer))
		}
	}
	f.guards[f.block.Index] = outer.and(either(ways))
}

// either returns what holds after one of several ways was taken. If each way
// bounds something, as after "if p == 0 && n == 0 { continue }", it takes all
// the bounds to hold: that errs on the quiet side.
func either(ways [][]bound) []bound {
	if len(ways) == 1 {
		return ways[0]
	}
	var bounds []bound
	for _, op := range []term.Op{term.OpAtLeast, term.OpAtMost} {
		hasOp := func(b bound) bool { return b.Op == op }
		if !slices.ContainsFunc(ways, func(way []bound) bool { return !slices.ContainsFunc(way, hasOp) }) {
			for _, b := range slices.Concat(ways...) {
				if hasOp(b) && len(bounds) < maxBounds && !slices.Contains(bounds, b) {
					bounds = append(bounds, b)
				}
			}
		}
	}
	return bounds
}

// guardOn returns the guard of the way from one block to the next.
func (f *frame) guardOn(from, to *ssa.BasicBlock) *guard {
	g := f.guards[from.Index]
	if test, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If); ok && from.Succs[0] != from.Succs[1] {
		g = g.and(f.implied(test.Cond, from.Succs[0] == to))
	}
	for loop := f.loops[from.Index]; loop != nil && !f.loops.holds(loop, to); loop = loop.Outer {
		g = g.and(loop.checked)
	}
	return g
}

// noteCheck notes a test by which a loop leaves the function at the first bad element.
func (f *frame) noteCheck(test *ssa.If) {
	loop := f.loops[f.block.Index]
	for i, succ := range f.block.Succs {
		if loop == nil || len(succ.Succs) > 0 {
			continue
		}
		for _, b := range f.implied(test.Cond, i != 0) {
			root, path := b.Of.Path()
			if at := slices.IndexFunc(path, func(key *term.Term) bool { return key.Has(term.OpVar) }); at >= 0 {
				path[at] = term.Every
				b.Of = f.Follow(root, path)
				loop.checked = append(loop.checked, f.peel(b)...)
			}
		}
	}
}

// implied returns what follows if the condition v has the given outcome. An error's outcome is true if it is nil.
func (f *frame) implied(v ssa.Value, outcome bool) []bound {
	switch v := v.(type) {
	case *ssa.UnOp:
		if v.Op == token.NOT {
			return f.implied(v.X, !outcome)
		}
	case *ssa.BinOp:
		return f.compared(v, outcome)
	case *ssa.Phi:
		if f.loops.isHeader(v.Block()) {
			return f.pastFirstTurn(v, outcome)
		}
		var ways [][]bound
		for i, edge := range v.Edges {
			if pred := v.Block().Preds[i]; mayBe(edge, outcome) && f.done[pred.Index] {
				way := f.guardOn(pred, v.Block()).since(f.guards[v.Block().Index])
				if _, nested := edge.(*ssa.Phi); !nested {
					way = append(way, f.implied(edge, outcome)...)
				}
				ways = append(ways, way)
			}
		}
		return either(ways)
	case *ssa.Extract:
		if v.Index == v.Tuple.Type().(*types.Tuple).Len()-1 {
			return f.implied(v.Tuple, outcome)
		}
	case *ssa.Call:
		if shown := f.shown[v]; shown != nil {
			return shown[index(outcome)]
		}
	}
	return nil
}

func index(outcome bool) int {
	if outcome {
		return 1
	}
	return 0
}

// mayBe reports whether a bool or an error may have the given outcome.
func mayBe(v ssa.Value, outcome bool) bool {
	c, isConst := v.(*ssa.Const)
	switch {
	case isConst && c.Value != nil && c.Value.Kind() == constant.Bool:
		return constant.BoolVal(c.Value) == outcome
	case isConst:
		return outcome == types.IsInterface(v.Type())
	}
	return true
}

// pastFirstTurn handles a flag such as isHeader: once it has changed, so have the loop's counters.
func (f *frame) pastFirstTurn(flag *ssa.Phi, outcome bool) []bound {
	header := flag.Block()
	entry := slices.IndexFunc(header.Preds, func(pred *ssa.BasicBlock) bool { return !header.Dominates(pred) })
	if entry < 0 || mayBe(flag.Edges[entry], outcome) {
		return nil
	}
	var bounds []bound
	for _, instr := range header.Instrs {
		if counter, ok := instr.(*ssa.Phi); ok && Is(counter.Type(), types.IsInteger) {
			if start, ok := counter.Edges[entry].(*ssa.Const); ok {
				bounds = append(bounds, bound{f.initial(counter), term.OpAtLeast, f.constant(start).N + 1})
			}
		}
	}
	return bounds
}

var negated = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

func (f *frame) compared(v *ssa.BinOp, outcome bool) []bound {
	op, ok := negated[v.Op]
	if !ok {
		return nil
	}
	if outcome {
		op = v.Op
	}
	if c, ok := v.Y.(*ssa.Const); ok && c.IsNil() && v.X.Type() == errorType {
		return f.implied(v.X, op == token.EQL)
	}
	if !Is(v.X.Type(), types.IsNumeric|types.IsString) {
		return nil // comparing an ID with its zero value is IsZero, which ID 0 passes
	}
	x, y := f.readIn(v.Block(), v.X), f.readIn(v.Block(), v.Y)
	if op == token.LSS || op == token.LEQ || (op == token.EQL || op == token.NEQ) && isConstant(x) {
		x, y = y, x
	}
	n, isConst := y.Int()
	if Is(v.X.Type(), types.IsString) {
		n, isConst = 0, y.Op == term.OpText && y.S == "0" && op == token.NEQ
		if !isConst {
			return nil
		}
	}

	// Now the test is x > y, x >= y, x == y or x != y.
	var bounds []bound
	strict := int64(index(op == token.GTR || op == token.LSS))
	switch {
	case op == token.NEQ && isConst && n == 0:
		return f.peel(bound{x, term.OpAtLeast, 1})
	case op == token.NEQ:
		return nil
	case op == token.EQL && isConst && n > 0:
		return f.peel(bound{x, term.OpAtLeast, n})
	case op == token.EQL:
		return nil
	case isConst && n < math.MaxInt64 && (n+strict > 0 || n+strict == 0 && x.Op == term.OpVar):
		bounds = f.peel(bound{x, term.OpAtLeast, n + strict})
	case !isConst && strict == 1:
		bounds = f.peel(bound{x, term.OpAtLeast, 1})
	}
	// Only a bound that makes a value fit a narrower type is of use, and a loop's own is not.
	if limit, ok := x.Int(); ok && limit > 1 && y.Op != term.OpVar && y.Op != term.OpAdd {
		bounds = append(bounds, f.peel(bound{y, term.OpAtMost, limit - strict})...)
	}
	return bounds
}

func isConstant(t *term.Term) bool {
	return t.Op == term.OpConst || t.Op == term.OpText || t.Op == term.OpZero
}

// peel turns a bound on an expression into one on the value that it is made from.
func (f *frame) peel(b bound) []bound {
	t := b.Of
	lower := b.Op == term.OpAtLeast
	switch t.Op {
	case term.OpUnknown, term.OpZero, term.OpConst, term.OpText, term.OpLen:
		return nil
	case term.OpAtLeast, term.OpAtMost, term.OpUsually, term.OpBoxed, term.OpFloat, term.OpPacked, term.OpID:
		return f.peel(bound{t.X, b.Op, b.N})
	case term.OpAdd:
		if t.Y.Op == term.OpConst {
			return f.peel(bound{t.X, b.Op, b.N - t.Y.N})
		}
	case term.OpPart:
		if idType := f.IDTypeOf(t.X); lower && b.N > 0 && idType != nil {
			field := idType.Fields[t.N]
			return f.peel(bound{t.X, b.Op, min(b.N, field.Max()) << field.Shift})
		}
	case term.OpConvert, term.OpMul, term.OpDiv, term.OpRem, term.OpShl, term.OpShr, term.OpAnd:
		if lower && b.N > 0 { // each of these makes 0 of 0
			return append(f.peel(bound{t.X, b.Op, 1}), b)
		}
	}
	return []bound{b}
}

// shows returns what a caller learns from each outcome of the last result, if that is a bool or an error.
func (f *frame) shows(returns []*ssa.Return) (shown [2][]bound) {
	for _, outcome := range []bool{false, true} {
		var ways [][]bound
		for _, ret := range returns {
			if len(ret.Results) == 0 {
				return shown
			}
			last := ret.Results[len(ret.Results)-1]
			implied := f.implied(last, outcome)
			_, isConst := last.(*ssa.Const)
			// An error that is computed is taken for a failure, unless it is the verdict of another test.
			possible := Is(last.Type(), types.IsBoolean) || last.Type() == errorType && outcome && (isConst || implied != nil)
			if possible && mayBe(last, outcome) {
				way := append(f.guards[ret.Block().Index].since(nil), implied...)
				ways = append(ways, way)
			}
		}
		shown[index(outcome)] = either(ways)
	}
	return shown
}
