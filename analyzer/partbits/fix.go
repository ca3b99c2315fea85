package partbits

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"math/bits"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/internal/layout"
)

// nearMiss is how many bits each end of a selection may be from a field's for that field to be clearly meant.
const nearMiss = 4

// nearestField returns the one field that the selection was clearly meant to be.
func (s selection) nearestField() (layout.Field, bool) {
	near := func(a, b int) bool { return a-b <= nearMiss && b-a <= nearMiss }
	meant := slices.DeleteFunc(slices.Clone(s.Fields), func(f layout.Field) bool {
		overlaps := 2*bits.OnesCount64(s.held&maskOf(f)) > max(s.width(), f.UsableBits())
		return !overlaps || !near(s.low(), f.Shift) || !near(bits.Len64(s.held), f.Shift+f.UsableBits())
	})
	if len(meant) != 1 || s.shift != s.low() || s.divisor != 0 || s.offset != 0 {
		return layout.Field{}, false
	}
	return meant[0], true
}

// fix returns the fix that mends all the chains, or nil if one of them has no clear meaning.
func (k *cutter) fix(fn *flow.Function, chains []chain) []analysis.SuggestedFix {
	var fix analysis.SuggestedFix
	var meant []string
	for _, ch := range chains {
		// The conversions after the last operator stay as they are.
		for len(ch) > 0 && !isOperator(ch.end()) {
			ch = ch[:len(ch)-1]
		}
		if len(ch) == 0 {
			return nil
		}
		s, ok := k.selectionOf(k.Resolve(fn, fn.Value(ch.end())))
		expr := flow.ExprOf(ch.end().(ssa.Instruction))
		if !ok || expr == nil {
			return nil
		}
		field, ok := s.nearestField()
		if !ok {
			return nil
		}
		text := k.readField(fn, expr, ch, s.IDType, field)
		if text == "" {
			return nil
		}
		meant = append(meant, field.Name)
		fix.TextEdits = append(fix.TextEdits, analysis.TextEdit{Pos: expr.Pos(), End: expr.End(), NewText: []byte(text)})
	}
	fix.Message = "Read the whole " + strings.Join(meant, " and ")
	return []analysis.SuggestedFix{fix}
}

func isOperator(v ssa.Value) bool {
	_, ok := v.(*ssa.BinOp)
	return ok
}

// readField returns an expression of expr's type that reads a field of the ID that expr cuts, or "".
func (k *cutter) readField(fn *flow.Function, expr ast.Expr, ch chain, idType *flow.IDType, field layout.Field) string {
	info := k.Analysis.TypesInfo
	number, conversion, operators := expr, ast.Expr(nil), 0
	for {
		number = ast.Unparen(number)
		if op, ok := number.(*ast.BinaryExpr); ok && info.Types[op.Y].Value != nil && op.Op != token.ADD && op.Op != token.SUB {
			number, operators = op.X, operators+1
		} else if call, ok := number.(*ast.CallExpr); ok && info.Types[call.Fun].IsType() {
			if number = call.Args[0]; conversion == nil {
				conversion = call.Fun
			}
		} else {
			break
		}
	}
	// The expression must start from the whole ID, and not from a part that an earlier line cut.
	start := operandOf(ch[0])
	whole, ok := k.selectionOf(k.Resolve(fn, fn.Value(start)))
	if !ok || !whole.isAll() || operators != len(slices.DeleteFunc(slices.Clone(ch), func(v ssa.Value) bool { return !isOperator(v) })) ||
		flow.BitsOf(info.TypeOf(number)) < 64 {
		return ""
	}
	convert := func(text string) string {
		if conversion == nil {
			return text
		}
		return k.text(conversion) + "(" + text + ")"
	}
	isTime := idType.IsTime() && field == idType.Fields[0]
	if call, ok := number.(*ast.CallExpr); ok && !isTime {
		method, isMethod := call.Fun.(*ast.SelectorExpr)
		if packs, ok := start.(*ssa.Call); ok && isMethod && method.Sel.Name == "Int64" && k.IDTypeOf(fn.Value(receiverOf(packs))) != nil {
			return convert(k.text(method.X) + "." + layout.Accessor(field) + "()")
		}
	}

	// Only the number is at hand, so the constants are put right. What comes
	// out binds as tightly as the shift, mask or division that it replaces.
	if flow.BitsOf(info.TypeOf(expr)) < 64 {
		return ""
	}
	text := convert(k.text(number))
	if _, isSum := number.(*ast.BinaryExpr); isSum && conversion == nil {
		text = "(" + text + ")"
	}
	if field.Shift > 0 {
		text += fmt.Sprintf(" >> %d", field.Shift)
	}
	if field != idType.Fields[0] {
		text += fmt.Sprintf(" & (1<<%d - 1)", field.Bits)
	}
	return text
}

// receiverOf returns the first operand of a static call, or else the call itself.
func receiverOf(call *ssa.Call) ssa.Value {
	if len(call.Call.Args) == 0 {
		return call
	}
	return call.Call.Args[0]
}

func (k *cutter) text(e ast.Expr) string {
	var text strings.Builder
	_ = format.Node(&text, k.Analysis.Fset, e) // an expression that was parsed can be printed
	return text.String()
}
