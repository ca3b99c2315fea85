package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// A place is a part of what some pointer, slice or map refers to.
type place struct {
	root ssa.Value
	path []*term.Term
}

func (pl place) at(keys ...*term.Term) place { return place{pl.root, slices.Concat(pl.path, keys)} }

// memory holds what each root refers to, block by block. A root that was loaded
// from a place starts as a copy of that place, and writes to it go there too.
// Other aliases are not followed.
type memory struct {
	states  map[rootIn]*term.Term // the latest in the block
	tracked map[ssa.Value]bool    // the roots that have states
	sources map[ssa.Value]place
	globals []ssa.Value // the package variables that are written
}

type rootIn struct {
	root  ssa.Value
	block *ssa.BasicBlock
}

func newMemory() memory {
	return memory{states: map[rootIn]*term.Term{}, tracked: map[ssa.Value]bool{}, sources: map[ssa.Value]place{}}
}

// sameAs returns the operand that v is just another type or view of, or nil.
func sameAs(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.ChangeType:
		return v.X
	case *ssa.ChangeInterface:
		return v.X
	case *ssa.MakeInterface:
		return v.X
	case *ssa.SliceToArrayPointer:
		return v.X
	}
	return nil
}

// origin returns the value that v is another type or view of, or else v.
func origin(v ssa.Value) ssa.Value {
	for sameAs(v) != nil {
		v = sameAs(v)
	}
	return v
}

func (f *frame) placeOf(v ssa.Value) place {
	switch v := origin(v).(type) {
	case *ssa.FieldAddr:
		if s := StructOf(v.X.Type()); s != nil && s.Field(v.Field).Embedded() && library.Has(s.Field(v.Field).Pkg()) {
			return f.placeOf(v.X) // one library's handle around another's is the same connection
		}
		return f.placeOf(v.X).at(f.fieldKey(v.X.Type(), v.Field))
	case *ssa.IndexAddr:
		return f.placeOf(v.X).at(f.useIn(v.Block(), v.Index))
	default:
		return place{root: v}
	}
}

// read returns the value of v at the instruction being evaluated.
func (f *frame) read(v ssa.Value) *term.Term { return f.readIn(f.block, v) }

// use is read, with what the tests on the way here have shown.
func (f *frame) use(v ssa.Value) *term.Term { return f.useIn(f.block, v) }

func (f *frame) useIn(block *ssa.BasicBlock, v ssa.Value) *term.Term {
	return f.guards[block.Index].refine(f.Pool, f.readIn(block, v))
}

func (f *frame) readIn(block *ssa.BasicBlock, v ssa.Value) *term.Term {
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v)
	case *ssa.Function:
		return f.funcTerm(f.calleeOf(v))
	case *ssa.MakeClosure:
		bindings := make([]*term.Term, len(v.Bindings))
		for i, binding := range v.Bindings {
			bindings[i] = f.readIn(block, binding)
		}
		return f.funcTerm(f.calleeOf(v.Fn.(*ssa.Function)), bindings...)
	case *ssa.MakeInterface:
		return f.Box(f.readIn(block, v.X), v.X.Type())
	}
	if x := sameAs(v); x != nil {
		return f.readIn(block, x)
	}
	if !isReference(v.Type()) {
		return f.initial(v)
	}
	pl := f.placeOf(v)
	return f.Follow(f.state(pl.root, block), pl.path)
}

// initial returns the value of v when it was made.
func (f *frame) initial(v ssa.Value) *term.Term {
	if global, ok := v.(*ssa.Global); ok {
		return f.globalTerm(global)
	}
	if t := f.values[v]; t != nil {
		return t
	}
	return term.Unknown
}

// state returns what root refers to at the end of block, or so far in the block being evaluated.
func (f *frame) state(root ssa.Value, block *ssa.BasicBlock) *term.Term {
	switch root.(type) {
	case *ssa.Const, *ssa.Function, *ssa.MakeClosure:
		return f.readIn(block, root)
	}
	if t := f.states[rootIn{root, block}]; t != nil {
		return t
	}
	made := f.fn.SSA.Blocks[0]
	if instr, ok := root.(ssa.Instruction); ok {
		made = instr.Block()
	}
	if block == made || len(block.Preds) == 0 || !isReference(root.Type()) {
		return f.initial(root)
	}
	if !f.tracked[root] {
		// Nothing wrote it so far, but the rest of a loop that we are in may.
		loop := f.loops[block.Index]
		if loop == nil || f.loops.holds(loop, made) || f.close != nil || hasMethods(root.Type()) {
			return f.initial(root)
		}
		f.tracked[root] = true
	}
	join := func() *term.Term {
		return f.merge(block, func(_ int, pred *ssa.BasicBlock) *term.Term { return f.state(root, pred) })
	}
	var t *term.Term
	if f.loops.isHeader(block) && f.close == nil {
		t = f.typed(f.newVariable(nameOf(root), site{pos: root.Pos(), block: block}, join).self, root.Type())
	} else {
		f.states[rootIn{root, block}] = term.Unknown // for a way round through a goto
		t = join()
	}
	f.states[rootIn{root, block}] = t
	return t
}

// load returns what is at a place, as the value of v.
func (f *frame) load(v ssa.Value, pl place) *term.Term {
	if isReference(v.Type()) {
		f.sources[v] = pl
	}
	t := f.Follow(f.state(pl.root, f.block), pl.path)
	if t == term.Unknown {
		return nil
	}
	return t
}

// write puts a value in a place.
func (f *frame) write(pl place, value *term.Term) {
	for range maxAliases {
		state := f.Update(f.state(pl.root, f.block), pl.path, value)
		f.set(pl.root, state)
		f.noteStores(pl, state)
		source, ok := f.sources[pl.root]
		if !ok {
			return
		}
		pl = source.at(pl.path...)
	}
}

// maxAliases is how many pointers a write is followed back through.
const maxAliases = 6

func (f *frame) set(root ssa.Value, state *term.Term) {
	f.states[rootIn{root, f.block}] = state
	f.tracked[root] = true
}

func (f *frame) store(instr *ssa.Store) {
	if isIrrelevant(instr.Val.Type()) {
		return
	}
	pl, value := f.placeOf(instr.Addr), f.keep(instr, instr.Val)
	if cell, ok := instr.Addr.(*ssa.Alloc); ok {
		// A captured variable now points somewhere else, and what it pointed to is unchanged.
		f.set(cell, value)
		delete(f.sources, cell)
		if _, isParam := instr.Val.(*ssa.Parameter); isParam && isReference(instr.Val.Type()) {
			f.sources[cell] = place{root: instr.Val}
		}
		return
	}
	if len(pl.path) > 0 && pl.path[0].Op == term.OpConst && pl.path[0].N >= maxLiteral && isLiteral(pl.root) {
		return
	}
	f.write(pl, value)

	// Whoever gets hold of this pointer may fill in what it points to, as Scan does.
	target := origin(instr.Val)
	if pointer, ok := target.Type().Underlying().(*types.Pointer); ok {
		_, toNumber := pointer.Elem().Underlying().(*types.Basic)
		if (toNumber || isVarargs(pl.root) && target != instr.Val) && !f.isPrinted(pl.root) {
			f.forgetFrom(nil, target) // at any time from now on
		}
	}
}

// maxLiteral is how many elements of a slice literal are read.
const maxLiteral = 1024

func isLiteral(v ssa.Value) bool {
	alloc, ok := v.(*ssa.Alloc)
	return ok && alloc.Comment == "slicelit" || isVarargs(v)
}

func isVarargs(v ssa.Value) bool {
	alloc, ok := v.(*ssa.Alloc)
	return ok && alloc.Comment == "varargs"
}

// isPrinted reports whether the arguments in the array v go to a function that only formats them.
func (f *frame) isPrinted(v ssa.Value) bool {
	if !isVarargs(v) {
		return false
	}
	refs := *v.Referrers()
	slice, ok := refs[len(refs)-1].(*ssa.Slice)
	return ok && slices.ContainsFunc(*slice.Referrers(), func(instr ssa.Instruction) bool {
		call, ok := instr.(ssa.CallInstruction)
		if !ok {
			return false
		}
		if _, isBuiltin := call.Common().Value.(*ssa.Builtin); isBuiltin {
			return true
		}
		callee := call.Common().StaticCallee()
		return callee != nil && onlyReads(f.calleeOf(callee).Object)
	})
}

// forget notes that code which cannot be seen may have changed what v points to.
func (f *frame) forget(v ssa.Value) { f.forgetFrom(f.block, v) }

// forgetFrom is forget, for code in a given block, or in any if that is nil.
func (f *frame) forgetFrom(block *ssa.BasicBlock, v ssa.Value) {
	v = origin(v)
	if _, isGeneric := v.Type().(*types.TypeParam); isGeneric && f.sources[v].root != nil {
		return // an element that is handed to a callback, as a rule
	}
	if _, isConst := v.(*ssa.Const); !isConst && f.isWritable(v.Type()) {
		unknown := f.Make(term.Term{Op: term.OpOpaque, N: f.newSite(site{pos: v.Pos(), block: block})})
		f.write(f.placeOf(v), f.typed(unknown, v.Type()))
	}
}

// Box notes the type of a struct, a collection of them or a driver.Valuer that is passed as an interface or a type parameter.
func (p *Program) Box(t *term.Term, typ types.Type) *term.Term {
	if _, isMap := Element(typ).Underlying().(*types.Map); !isMap && StructOf(typ) == nil && !IsValuer(typ) || t.Op == term.OpID {
		return t
	}
	if p.boxes[typ] == 0 {
		p.boxes[typ] = p.newSite(site{typ: typ})
	}
	return p.Make(term.Term{Op: term.OpBoxed, N: p.boxes[typ], X: t})
}
