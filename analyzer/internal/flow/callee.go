package flow

import (
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// A Callee is a function that can be called, in any package.
type Callee struct {
	Name   string      // unique in the program
	Object *types.Func // nil for a function literal, and for a function known only from a fact
	Local  *Function   // nil unless it is in this package and has a body
	Style  library.Style
	Role   Role    // if it is part of a generated type's API,
	IDType *IDType // and that type
	Field  int     // the field that an Accessor reads

	summary *summary
	// implementations are the methods that an interface's method may be.
	implementations []*Callee
	searched        bool
}

// calleeOf returns the callee that fn is, or is an instance or wrapper of.
func (p *Program) calleeOf(fn *ssa.Function) *Callee {
	if object, ok := fn.Object().(*types.Func); ok {
		return p.calleeFor(object)
	}
	if known := p.functions[fn]; known != nil {
		return known.callee
	}
	return p.calleeNamed(fn.String())
}

func (p *Program) calleeNamed(name string) *Callee {
	if p.named[name] == nil {
		p.named[name] = &Callee{Name: name}
	}
	return p.named[name]
}

func (p *Program) calleeFor(object *types.Func) *Callee {
	object = object.Origin()
	if callee := p.callees[object]; callee != nil {
		return callee
	}
	callee := p.calleeNamed(object.FullName())
	if callee.Object != nil { // init functions and methods of unnamed interfaces share names
		callee = p.calleeNamed(callee.Name + "#" + strconv.Itoa(len(p.named)))
	}
	p.callees[object] = callee
	callee.Object, callee.Style = object, library.StyleOf(object)
	if !p.isStd(object.Pkg()) && !library.Has(object.Pkg()) {
		p.importRole(callee)
		if object.Pkg() != p.pass.Pkg {
			p.importSummary(callee)
			p.imports = append(p.imports, object)
		}
	}
	return callee
}

func (p *Program) funcTerm(callee *Callee, bindings ...*term.Term) *term.Term {
	return p.Make(term.Term{Op: term.OpFunc, S: callee.Name, X: p.List(bindings...)})
}

// summaryOf returns the summary of callee, unless it is in a cycle with the
// function being evaluated.
func (p *Program) summaryOf(callee *Callee) *summary {
	if local := callee.Local; local != nil && p.current != nil && local.cycle == p.current.cycle {
		return nil
	}
	return callee.summary
}

// maxNesting is how many function values deep a call is followed.
const maxNesting = 6

// resultOf returns a result of calling a function value.
func (p *Program) resultOf(fn, args *term.Term, i int) *term.Term {
	if fn = p.bindMethod(fn); fn.Op != term.OpFunc {
		return term.Unknown
	}
	callee := p.calleeNamed(fn.S)
	inputs, _ := p.Concat(fn.X, args).Items()
	if results := p.idResults(callee, inputs, 0); i < len(results) {
		return results[i]
	}
	s := p.summaryOf(callee)
	if s == nil || i >= len(s.Results) || p.nesting >= maxNesting {
		return term.Unknown
	}
	p.nesting++
	defer func() { p.nesting-- }()
	return p.Binder(inputs)(s.Results[i])
}

// maxImplementations is the most that an interface may have for calls to be followed into them.
const maxImplementations = 4

// implementations returns the methods in view that a method of one of the user's interfaces may be.
func (p *Program) implementations(method *Callee) []*Callee {
	object := method.Object
	if method.searched || method.Style != library.None || p.isStd(object.Pkg()) || library.Has(object.Pkg()) {
		return method.implementations
	}
	method.searched = true
	iface, _ := object.Signature().Recv().Type().Underlying().(*types.Interface)
	for _, named := range p.typesWithMethod(object.Name()) {
		if pointer := types.NewPointer(named); iface != nil && types.Implements(pointer, iface) {
			if found := p.methodOf(pointer, object); found != nil && !slices.Contains(method.implementations, found) {
				method.implementations = append(method.implementations, found)
			}
		}
		if len(method.implementations) > maxImplementations {
			method.implementations = nil
			break
		}
	}
	return method.implementations
}

// isRuledOut reports whether call is to one of an interface's implementations, where the field in hand is always given another.
func (p *Program) isRuledOut(call *Call) bool {
	instr, ok := call.Instr.(ssa.CallInstruction)
	if !ok || !instr.Common().IsInvoke() || call.Kind != Direct {
		return false
	}
	typ := p.TypeOf(p.Resolve(call.Caller, call.Input(0)))
	if typ == nil {
		return false
	}
	method := p.methodOf(typ, instr.Common().Method)
	return method != nil && method != call.Callee
}

// isWiredElsewhere reports whether the method of an interface is one that a caller in another
// package may supply. One without results is a logger or the like: it can neither fail nor give an ID.
func (p *Program) isWiredElsewhere(callee *Callee) bool {
	method := callee.Object
	return method.Exported() && method.Signature().Results().Len() > 0 &&
		callee.Style == library.None && !p.isStd(method.Pkg()) && !library.Has(method.Pkg())
}

// methodOf returns the method that t declares for a method of an interface, or nil.
func (p *Program) methodOf(t types.Type, method *types.Func) *Callee {
	return p.methodNamed(t, method.Pkg(), method.Name())
}

func (p *Program) methodNamed(t types.Type, pkg *types.Package, name string) *Callee {
	found, path, _ := types.LookupFieldOrMethod(t, true, pkg, name)
	if fn, ok := found.(*types.Func); ok && len(path) == 1 {
		return p.calleeFor(fn)
	}
	return nil
}

// typesWithMethod returns the package's types, and its imports' exported ones, that declare a method of that name.
func (p *Program) typesWithMethod(name string) []*types.Named {
	if p.methods != nil {
		return p.methods[name]
	}
	p.methods = map[string][]*types.Named{}
	for _, pkg := range append([]*types.Package{p.pass.Pkg}, p.pass.Pkg.Imports()...) {
		if p.isStd(pkg) || library.Has(pkg) {
			continue
		}
		for _, typeName := range pkg.Scope().Names() {
			object, _ := pkg.Scope().Lookup(typeName).(*types.TypeName)
			if object == nil || pkg != p.pass.Pkg && !object.Exported() || p.IsTest(object.Pos()) {
				continue
			}
			if named, ok := object.Type().(*types.Named); ok && named.TypeParams() == nil {
				for method := range named.Methods() {
					p.methods[method.Name()] = append(p.methods[method.Name()], named)
				}
			}
		}
	}
	return p.methods[name]
}

// CallMethod returns the first result of a method of t, and what the receiver is afterwards.
// Both are nil if t has no such method.
func (p *Program) CallMethod(t types.Type, name string, receiver *term.Term) (result, after *term.Term) {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	method, ok := found.(*types.Func)
	if !ok {
		return nil, nil
	}
	s := p.calleeFor(method).summary
	if s == nil {
		return term.Unknown, receiver
	}
	bind := p.Binder([]*term.Term{receiver})
	if result, after = term.Unknown, receiver; len(s.Results) > 0 {
		result = bind(s.Results[0])
	}
	if s.Writes[0] != unchanged {
		after = bind(s.Writes[0])
	}
	return result, after
}
