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
		if entry := f.entryOf(v); entry >= 0 { // a flag such as isHeader
			if mayBe(v.Edges[entry], outcome) {
				return nil
			}
			return f.pastFirstTurn(v.Block(), entry)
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

// entryOf returns the edge by which a loop's variable gets its first value, or -1 if phi is none.
func (f *frame) entryOf(phi *ssa.Phi) int {
	header := phi.Block()
	if !f.loops.isHeader(header) {
		return -1
	}
	return slices.IndexFunc(header.Preds, func(pred *ssa.BasicBlock) bool { return !header.Dominates(pred) })
}

// pastFirstTurn returns what follows once one of a loop's variables has changed: so have its counters.
func (f *frame) pastFirstTurn(header *ssa.BasicBlock, entry int) []bound {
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
	if !Is(v.X.Type(), types.IsNumeric) {
		if op != token.NEQ {
			return nil
		}
		return append(f.differs(v.Block(), v.X, v.Y), f.differs(v.Block(), v.Y, v.X)...)
	}
	x, y := f.readIn(v.Block(), v.X), f.readIn(v.Block(), v.Y)
	if op == token.LSS || op == token.LEQ || (op == token.EQL || op == token.NEQ) && isConstant(x) {
		x, y = y, x
	}
	n, isConst := y.Int()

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

// differs returns what follows from v != other, where they are not numbers.
func (f *frame) differs(block *ssa.BasicBlock, v, other ssa.Value) []bound {
	_, isConst := other.(*ssa.Const)
	switch y := f.readIn(block, other); {
	case y.Op == term.OpText && y.S == "0", isKnownID(y), y.Op == term.OpID && y.X.Op == term.OpGlobal:
		return f.peel(bound{f.readIn(block, v), term.OpAtLeast, 1}) // but not the zero value, which ID 0 differs from
	case y != term.Zero || !isConst:
		return nil
	}
	switch v := v.(type) {
	case *ssa.Phi: // as with a header that the first turn reads
		if entry := f.entryOf(v); entry >= 0 && f.readIn(block, v.Edges[entry]) == term.Zero {
			return f.pastFirstTurn(v.Block(), entry)
		}
	case *ssa.Index: // an array of names, in which 0 has none
		return f.peel(bound{f.readIn(block, v.Index), term.OpAtLeast, 1})
	}
	return nil
}

func isConstant(t *term.Term) bool { return t.Op == term.OpConst || t.Op == term.OpZero }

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
	case term.OpSub, term.OpConvert, term.OpMul, term.OpDiv, term.OpRem, term.OpShl, term.OpShr, term.OpAnd:
		if lower && b.N > 0 { // none of these makes more of 0
			return append(f.peel(bound{t.X, b.Op, 1}), b)
		}
	}
	return []bound{b}
}
