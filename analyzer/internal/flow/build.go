package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
)

const runtimePath = "github.com/partid/partid/runtime"

// relevantFact marks a package that imports a data layer or a generated type, however indirectly.
type relevantFact struct{}

func (*relevantFact) AFact()         {}
func (*relevantFact) String() string { return "relevant" }

// isModelled reports whether the package is one whose source is not read, because models stand in for it.
func (p *Program) isModelled() bool {
	pkg, module := p.pass.Pkg, p.pass.Module
	inStd := isStdPath(pkg.Path()) && (module == nil || module.Path == "" || module.Path == "std" || module.Path == "cmd")
	return inStd || library.Has(pkg) || strings.HasPrefix(pkg.Path(), runtimePath)
}

func isStdPath(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".") && first != "command-line-arguments"
}

// isStd reports whether an imported package is in the standard library. A
// module may have a name without a dot too, so the one in hand is ruled out.
func (p *Program) isStd(pkg *types.Package) bool {
	if pkg == nil {
		return true
	}
	module := p.pass.Module
	return pkg != p.pass.Pkg && isStdPath(pkg.Path()) &&
		(module == nil || module.Path == "" || !strings.HasPrefix(pkg.Path()+"/", module.Path+"/"))
}

// isDownloaded reports whether the package is in a released version of someone's module.
// Version 0.0.0 is what stands beside a replace directive.
func (p *Program) isDownloaded() bool {
	module := p.pass.Module
	return module != nil && module.Version != "" && module.Version != "v0.0.0" &&
		!strings.HasPrefix(module.Version, "v0.0.0-00010101")
}

// build returns the SSA form of the functions that can matter.
func (p *Program) build() []*ssa.Function {
	pass := p.pass
	p.Relevant = slices.ContainsFunc(pass.Pkg.Imports(), func(pkg *types.Package) bool {
		// Many a package imports database/sql/driver only to implement Valuer.
		return library.Has(pkg) && pkg.Path() != "database/sql/driver" || pkg.Path() == runtimePath || pass.ImportPackageFact(pkg, new(relevantFact))
	})
	if p.Relevant {
		pass.ExportPackageFact(new(relevantFact))
	}

	info := *pass.TypesInfo
	helpersOnly := !p.Relevant && p.isDownloaded()
	if helpersOnly {
		info.InitOrder = nil
	} else {
		info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), isLookupTable)
		p.markIotas(&info)
	}
	files := slices.Clone(pass.Files)
	var decls []*ast.FuncDecl
	for i, file := range files {
		switch {
		case p.readMarkers(file):
			files[i] = keepBodies(file, func(*ast.FuncDecl) bool { return false })
		case helpersOnly:
			files[i] = keepBodies(file, func(decl *ast.FuncDecl) bool {
				return decl.Name.IsExported() && decl.Recv == nil && isPlain(info.TypeOf(decl.Name))
			})
		case !p.Relevant && p.IsGenerated(file.Pos()):
			files[i] = keepBodies(file, func(decl *ast.FuncDecl) bool { return decl.End()-decl.Pos() <= maxGetter })
		}
		for _, decl := range files[i].Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil && decl.Name.Name != "_" {
				decls = append(decls, decl)
			}
		}
	}
	if helpersOnly && decls == nil {
		return nil
	}

	// Debug mode ties values to their names and expressions.
	prog := ssa.NewProgram(pass.Fset, ssa.GlobalDebug)
	exits := exitingFunctions(decls, &info)
	prog.SetNoReturn(func(fn *types.Func) bool { return exits[fn] || neverReturns(fn) })
	for _, pkg := range pass.Pkg.Imports() {
		prog.CreatePackage(pkg, nil, nil, true)
	}
	pkg := prog.CreatePackage(pass.Pkg, files, &info, false)
	pkg.Build()

	var functions []*ssa.Function
	var add func(*ssa.Function)
	add = func(fn *ssa.Function) {
		functions = append(functions, fn)
		for _, literal := range fn.AnonFuncs {
			add(literal)
		}
	}
	add(pkg.Func("init"))
	for _, decl := range decls {
		add(prog.FuncValue(info.Defs[decl.Name].(*types.Func)))
	}
	return functions
}

// maxGetter is the most bytes of a function that is read in generated code which knows neither
// databases nor IDs. Values go through the getters of a message, and not through its codecs.
const maxGetter = 256

// isLookupTable reports whether a package variable is set to a long list of something other than rows.
func isLookupTable(init *types.Initializer) bool {
	literal, ok := init.Rhs.(*ast.CompositeLit)
	return ok && len(literal.Elts) > maxLiteral && StructOf(init.Lhs[0].Type()) == nil
}

// keepBodies returns a copy of file in which only the chosen functions have bodies.
func keepBodies(file *ast.File, keep func(*ast.FuncDecl) bool) *ast.File {
	trimmed := *file
	trimmed.Decls = slices.Clone(file.Decls)
	for i, decl := range file.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok && !keep(decl) {
			bare := *decl
			bare.Body = nil
			trimmed.Decls[i] = &bare
		}
	}
	return &trimmed
}

// isPlain reports whether t is made of numbers, strings and type parameters alone. In a library that
// knows neither databases nor IDs, only functions of such types can be handed an ID or number rows.
func isPlain(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic, *types.TypeParam:
		return true
	case *types.Slice:
		return isPlain(t.Elem())
	case *types.Chan:
		return isPlain(t.Elem())
	case *types.Map:
		return isPlain(t.Key()) && isPlain(t.Elem())
	case *types.Signature:
		return isPlain(t.Params()) && isPlain(t.Results())
	case *types.Tuple:
		return !slices.ContainsFunc(slices.Collect(t.Variables()), func(v *types.Var) bool { return !isPlain(v.Type()) })
	case *types.Named:
		return t.Obj().Pkg() == nil || t.Obj().Pkg().Path() == "iter"
	}
	return false
}

// sortFunctions orders the functions callees first, and numbers their cycles, by Tarjan's algorithm.
func (p *Program) sortFunctions(functions []*ssa.Function) {
	for _, fn := range functions {
		p.functions[fn] = &Function{SSA: fn, callee: p.calleeOf(fn)}
		p.functions[fn].callee.Local = p.functions[fn]
	}
	index := map[*Function]int{}
	var stack []*Function
	var visit func(*Function) int
	visit = func(fn *Function) int {
		index[fn] = len(index) + 1
		low, height := index[fn], len(stack)
		stack = append(stack, fn)
		for _, next := range p.mentionedBy(fn.SSA) {
			switch {
			case index[next] == 0:
				low = min(low, visit(next))
			case next.cycle == 0:
				low = min(low, index[next])
			}
		}
		if low == index[fn] {
			for _, member := range slices.Backward(stack[height:]) {
				member.cycle = low
				p.Functions = append(p.Functions, member)
			}
			stack = stack[:height]
		}
		return low
	}
	for _, fn := range functions {
		if index[p.functions[fn]] == 0 {
			visit(p.functions[fn])
		}
	}
}

// mentionedBy returns the functions of the package that fn calls or takes as values.
func (p *Program) mentionedBy(fn *ssa.Function) []*Function {
	var mentioned []*Function
	add := func(callees ...*Callee) {
		for _, callee := range callees {
			if callee.Local != nil {
				mentioned = append(mentioned, callee.Local)
			}
		}
	}
	var operands []*ssa.Value
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			if call, ok := instr.(ssa.CallInstruction); ok && call.Common().IsInvoke() {
				add(p.implementations(p.calleeFor(call.Common().Method))...)
			}
			operands = instr.Operands(operands[:0])
			for _, operand := range operands {
				if callee, ok := (*operand).(*ssa.Function); ok {
					add(p.calleeOf(callee))
				}
			}
		}
	}
	return mentioned
}
