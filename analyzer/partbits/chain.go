package partbits

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
)

// A chain is a run of shifts, masks and conversions, each on the result of the one before, to where that is used.
type chain []ssa.Value

func (ch chain) end() ssa.Value { return ch[len(ch)-1] }

// operandOf returns the number that v cuts or converts, or nil if v is no link of a chain.
func operandOf(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.ChangeType:
		if isNumber(v.X, types.IsInteger) {
			return v.X
		}
	case *ssa.Convert:
		if isNumber(v.X, types.IsInteger) && isNumber(v, types.IsInteger|types.IsFloat) {
			return v.X
		}
	case *ssa.BinOp:
		switch _, constFirst := v.X.(*ssa.Const); v.Op {
		case token.AND:
			if constFirst {
				return v.Y
			}
			return v.X
		case token.SHR, token.SHL, token.AND_NOT, token.QUO, token.REM:
			if isNumber(v, types.IsInteger) {
				return v.X
			}
		}
	}
	return nil
}

func isNumber(v ssa.Value, info types.BasicInfo) bool { return flow.Is(v.Type(), info) }

// maxLinks is how many links of a chain are followed back.
const maxLinks = 16

// chainTo returns the chain that ends in v, or nil if v is no link or only leads on to other links.
func chainTo(v ssa.Value) chain {
	if operandOf(v) == nil || len(flow.Users(v)) > 0 && len(consumers(v)) == 0 {
		return nil
	}
	var ch chain
	for ; operandOf(v) != nil && len(ch) < maxLinks; v = operandOf(v) {
		ch = append(ch, v)
	}
	slices.Reverse(ch)
	return ch
}

// consumers returns the instructions that use v other than as the next link of a chain.
func consumers(v ssa.Value) []ssa.Instruction {
	return slices.DeleteFunc(flow.Users(v), func(user ssa.Instruction) bool {
		next, isValue := user.(ssa.Value)
		return isValue && operandOf(next) == v
	})
}

// cuts reports whether the chain can lose bits of a 64-bit number, other than by shifting them out at the top.
func (ch chain) cuts() bool {
	return slices.ContainsFunc(ch, func(v ssa.Value) bool {
		op, isOp := v.(*ssa.BinOp)
		return isOp && op.Op != token.SHL || !isOp && flow.BitsOf(v.Type()) < flow.BitsOf(operandOf(v).Type())
	})
}

// signedBits returns the width of the signed type that the chain ends in by narrowing, or 0.
func (ch chain) signedBits() int64 {
	for _, v := range slices.Backward(ch) {
		if _, isOp := v.(*ssa.BinOp); isOp {
			break
		}
		if bits := flow.BitsOf(v.Type()); bits < flow.BitsOf(operandOf(v).Type()) && isNumber(v, types.IsInteger) && !isNumber(v, types.IsUnsigned) {
			return bits
		}
	}
	return 0
}

// minHashFactor is the least constant that is taken for the multiplier of a hash.
const minHashFactor = 31

// isHarmless reports whether the chain's result only goes into a hash, or is only tested for being in range.
func (ch chain) isHarmless() bool {
	end := ch.end()
	link, _ := end.(*ssa.BinOp)
	users := consumers(end)
	return len(users) > 0 && !slices.ContainsFunc(users, func(user ssa.Instruction) bool {
		op, ok := user.(*ssa.BinOp)
		if !ok || !isNumber(end, types.IsInteger) {
			return true
		}
		other := op.X
		if other == end {
			other = op.Y
		}
		n, isConst := other.(*ssa.Const)
		switch op.Op {
		case token.XOR:
			return false
		case token.MUL:
			return isConst && (n.Uint64()%2 == 0 || n.Uint64() < minHashFactor)
		case token.ADD, token.OR:
			// A rotation, or the halves folded together.
			product, isOp := other.(*ssa.BinOp)
			return (!isOp || product.Op != token.MUL) && sourceOf(other) != sourceOf(end)
		case token.EQL, token.NEQ, token.GTR:
			return !isConst || n.Uint64() != 0 || link == nil || link.Op != token.SHR && link.Op != token.AND_NOT
		}
		return true
	})
}

// sourceOf returns the number at the start of the chain that v is in.
func sourceOf(v ssa.Value) ssa.Value {
	for range maxLinks {
		if operand := operandOf(v); operand != nil {
			v = operand
		}
	}
	return v
}

// destinations returns the names that v is given: of variables, fields, parameters and results.
func destinations(v ssa.Value) string {
	var names []string
	for _, expr := range flow.Refs(v) {
		if ident, ok := expr.(*ast.Ident); ok {
			names = append(names, ident.Name)
		}
	}
	for _, user := range flow.Users(v) {
		switch user := user.(type) {
		case *ssa.Store:
			if field, ok := user.Addr.(*ssa.FieldAddr); ok && flow.StructOf(field.X.Type()) != nil {
				names = append(names, flow.StructOf(field.X.Type()).Field(field.Field).Name())
			}
		case *ssa.Return:
			fn := user.Parent()
			names = append(names, fn.Signature.Results().At(slices.Index(user.Results, v)).Name())
			if len(user.Results) == 1 {
				names = append(names, fn.Name())
			}
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func sourceText(v ssa.Value) string {
	if instr, ok := v.(ssa.Instruction); ok {
		if expr := flow.ExprOf(instr); expr != nil {
			return types.ExprString(expr)
		}
		if op, ok := v.(*ssa.BinOp); ok {
			return "this " + op.Op.String() + "="
		}
	}
	return "this conversion"
}
