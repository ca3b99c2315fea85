package flow

import (
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// neverReturns goes by the names that the standard library set and every logger keeps.
func neverReturns(fn *types.Func) bool {
	name := fn.Name()
	return fn.Signature().Results().Len() == 0 && (strings.HasPrefix(strings.ToLower(name), "fatal") ||
		strings.HasPrefix(name, "Panic") || name == "Exit" || name == "Goexit" || name == "FailNow")
}

// exitingFunctions returns the functions that have no return statement, and end in a panic or in a call that never returns.
func exitingFunctions(decls []*ast.FuncDecl, info *types.Info) map[*types.Func]bool {
	exits := map[*types.Func]bool{}
	for _, decl := range decls {
		if body := decl.Body.List; len(body) > 0 && isExit(body[len(body)-1], info) && !hasReturn(decl.Body) {
			exits[info.Defs[decl.Name].(*types.Func)] = true
		}
	}
	return exits
}

func isExit(stmt ast.Stmt, info *types.Info) bool {
	if stmt, ok := stmt.(*ast.ExprStmt); ok {
		if call, ok := stmt.X.(*ast.CallExpr); ok {
			callee := typeutil.Callee(info, call)
			fn, isFunc := callee.(*types.Func)
			return isFunc && neverReturns(fn) || callee == types.Universe.Lookup("panic")
		}
	}
	return false
}

func hasReturn(body *ast.BlockStmt) bool {
	for node := range ast.Preorder(body) {
		if _, ok := node.(*ast.ReturnStmt); ok {
			return true
		}
	}
	return false
}
