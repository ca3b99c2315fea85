package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
)

// iotaFact marks the constant that opens an iota series with 0.
type iotaFact struct{}

func (*iotaFact) AFact()         {}
func (*iotaFact) String() string { return "iota 0" }

// iotaZeros holds the name of the constant behind each marked 0.
type iotaZeros map[constant.Value]string

// markIotas makes the 0 of an iota, which starts a series, differ from a plain
// 0, which asks for a fresh key. SSA keeps nothing of a constant but its value,
// so each use gets a 0 of its own: a rational one, which is compared by address.
func (p *Program) markIotas(info *types.Info) {
	local := map[types.Object]bool{}
	var uses []ast.Expr
	for _, file := range p.pass.Files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.GenDecl:
				if first := iotaZero(node, info); first != nil {
					local[first] = true
					if first.Exported() && first.Parent() == p.pass.Pkg.Scope() {
						p.pass.ExportObjectFact(first, new(iotaFact))
					}
				}
			case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.ParenExpr:
				if value := info.Types[node.(ast.Expr)].Value; value != nil && value.Kind() == constant.Int && constant.Sign(value) == 0 {
					uses = append(uses, node.(ast.Expr))
				}
			}
		}
	}
	for _, use := range uses {
		c := constantIn(use, info)
		if c == nil || !local[c] && (c.Pkg() == nil || !p.pass.ImportObjectFact(c, new(iotaFact))) {
			continue
		}
		if p.iotaZeros == nil {
			p.iotaZeros = iotaZeros{}
			info.Types = maps.Clone(info.Types) // other analyzers share the original
		}
		marked := info.Types[use]
		marked.Value = constant.ToFloat(marked.Value)
		info.Types[use] = marked
		p.iotaZeros[marked.Value] = c.Name()
	}
}

// iotaZero returns the first constant of decl, if it is 0 by iota and others follow.
func iotaZero(decl *ast.GenDecl, info *types.Info) *types.Const {
	if decl.Tok != token.CONST || len(decl.Specs) < 2 {
		return nil
	}
	spec := decl.Specs[0].(*ast.ValueSpec)
	first, _ := info.Defs[spec.Names[0]].(*types.Const)
	if first == nil || len(spec.Values) == 0 {
		return nil
	}
	if c := constantIn(spec.Values[0], info); c != types.Universe.Lookup("iota") {
		return nil
	}
	return first
}

// constantIn returns the named constant that e is, or is a conversion of.
func constantIn(e ast.Expr, info *types.Info) *types.Const {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		c, _ := info.Uses[e].(*types.Const)
		return c
	case *ast.SelectorExpr:
		return constantIn(e.Sel, info)
	case *ast.CallExpr:
		if info.Types[e.Fun].IsType() {
			return constantIn(e.Args[0], info)
		}
	}
	return nil
}
