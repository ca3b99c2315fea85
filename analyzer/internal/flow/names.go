package flow

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// Refs returns the expressions of the source that have the value v.
func Refs(v ssa.Value) []ast.Expr {
	var exprs []ast.Expr
	if referrers := v.Referrers(); referrers != nil {
		for _, instr := range *referrers {
			if ref, ok := instr.(*ssa.DebugRef); ok {
				exprs = append(exprs, ref.Expr)
			}
		}
	}
	return exprs
}

// A Span is a stretch of source. End may be missing.
type Span struct{ Pos, End token.Pos }

// ComparePos orders positions by file name and offset. As numbers they depend on which file was parsed first.
func ComparePos(fset *token.FileSet, a, b token.Pos) int {
	x, y := fset.Position(a), fset.Position(b)
	return cmp.Or(cmp.Compare(x.Filename, y.Filename), cmp.Compare(x.Offset, y.Offset))
}

// ExprOf returns the expression that an instruction computes, or nil.
func ExprOf(instr ssa.Instruction) ast.Expr {
	if v, ok := instr.(ssa.Value); ok {
		for _, expr := range Refs(v) {
			if expr.Pos() <= instr.Pos() && instr.Pos() < expr.End() {
				return expr
			}
		}
	}
	return nil
}

// SpanOf returns where a report on an instruction stands. For a method call
// that is from the method's name on, which in a long chain is the line to look at.
func SpanOf(instr ssa.Instruction) Span {
	if expr := ExprOf(instr); expr != nil {
		if call, ok := expr.(*ast.CallExpr); ok {
			if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
				return Span{selector.Sel.Pos(), expr.End()}
			}
		}
		return Span{expr.Pos(), expr.End()}
	}
	if instr.Pos().IsValid() {
		return Span{Pos: instr.Pos()}
	}
	instrs := instr.Block().Instrs
	for _, earlier := range slices.Backward(instrs[:slices.Index(instrs, instr)]) {
		if earlier.Pos().IsValid() {
			return Span{Pos: earlier.Pos()}
		}
	}
	return Span{Pos: instr.Parent().Pos()}
}

// Users returns the instructions that use v.
func Users(v ssa.Value) []ssa.Instruction {
	var users []ssa.Instruction
	if referrers := v.Referrers(); referrers != nil {
		for _, instr := range *referrers {
			if _, isRef := instr.(*ssa.DebugRef); !isRef {
				users = append(users, instr)
			}
		}
	}
	return users
}

// counterRef returns the variable of a range loop, whose counter has no name of its own.
func counterRef(phi *ssa.Phi) ast.Expr {
	if phi.Pos().IsValid() {
		return nil
	}
	values := []ssa.Value{phi}
	for _, user := range Users(phi) {
		if next, ok := user.(*ssa.BinOp); ok && !next.Pos().IsValid() {
			values = append(values, next)
		}
	}
	for _, v := range values {
		for _, expr := range Refs(v) {
			return expr
		}
	}
	return nil
}

// Describe returns the name that the source gives t, and where: the first
// variable or field of fn that has that value, or else the term's own name.
func (p *Program) Describe(fn *Function, t *term.Term) (name string, pos token.Pos) {
	f := fn.frame
	if f.names == nil {
		f.names = map[*term.Term]ast.Expr{}
		for _, block := range fn.SSA.Blocks {
			for _, instr := range block.Instrs {
				if ref, ok := instr.(*ssa.DebugRef); ok && !ref.IsAddr && f.values[ref.X] != nil && isName(ref.Expr) {
					if value := p.Resolve(fn, f.close(f.values[ref.X])); f.names[value] == nil || ref.Pos() < f.names[value].Pos() {
						f.names[value] = ref.Expr
					}
				}
			}
		}
	}
	name, pos = t.Name(), p.Pos(t)
	if expr := f.names[t]; expr != nil {
		name, pos = types.ExprString(expr), expr.Pos()
	}
	if t.Op == term.OpID && t.X.Op == term.OpInput {
		pos = inputsOf(fn.SSA)[t.X.N].Pos()
	}
	return name, pos
}

func isName(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr:
		return true
	}
	return false
}

// nameOf returns the variable that holds root or is at root, or "".
func nameOf(root ssa.Value) string {
	if alloc, ok := root.(*ssa.Alloc); ok && alloc.Comment != "complit" && alloc.Comment != "new" {
		return alloc.Comment
	}
	for _, expr := range Refs(root) {
		if ident, ok := expr.(*ast.Ident); ok {
			return ident.Name
		}
	}
	if _, isInstr := root.(ssa.Instruction); isInstr {
		return ""
	}
	return root.Name()
}
