package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// A cell is all that the package stores in one package variable, or in one
// field of any struct of a type. It tells what a method finds in its receiver
// when no call in view says: a statement that the constructor prepared, say.
type cell struct {
	object   *types.Var
	self     *term.Term
	stores   []*term.Term
	passedBy []*Function // those that store a parameter, whose callers then make the store
	content  *term.Term
	resolved [maxIndirections + 1]*term.Term // by how many cells deep it was followed
}

// maxStores is how many different stores a cell may have and still say anything.
const maxStores = 64

// fieldKey returns the key of field i of the struct that t is or points to.
func (p *Program) fieldKey(t types.Type, i int) *term.Term {
	s := StructOf(t)
	if s == nil {
		return p.Field("") // of a type parameter
	}
	return p.FieldKey(s.Field(i))
}

// FieldKey returns the key of a field.
func (p *Program) FieldKey(field *types.Var) *term.Term {
	if p.fields[field] == nil {
		key := term.Term{Op: term.OpField, S: field.Name(), X: p.idTerm(field.Type()), Y: p.cellOf(field.Origin())}
		p.fields[field] = p.Make(key)
	}
	return p.fields[field]
}

func (p *Program) globalTerm(global *ssa.Global) *term.Term {
	object, ok := global.Object().(*types.Var)
	if !ok {
		return term.Unknown
	}
	if p.fields[object] == nil {
		named := p.Make(term.Term{Op: term.OpGlobal, S: object.Pkg().Path() + "." + object.Name(), Y: p.cellOf(object)})
		p.fields[object] = p.typed(named, object.Type())
	}
	return p.fields[object]
}

func (p *Program) cellOf(object *types.Var) *term.Term {
	if p.isStd(object.Pkg()) || library.Has(object.Pkg()) || isIrrelevant(object.Type()) {
		return nil
	}
	if c := p.cellsOf[object]; c != nil {
		return c.self
	}
	c := &cell{object: object, self: p.Make(term.Term{Op: term.OpCell, N: int64(len(p.cells))})}
	if fact := new(storedFact); object.Pkg() != p.pass.Pkg && p.pass.ImportObjectFact(object, fact) {
		c.stores = []*term.Term{p.Unseal(fact.Content).Bare()}
	}
	p.cells, p.cellsOf[object] = append(p.cells, c), c
	return c.self
}

// cellAt returns what stands for the stores to the field or package variable t, or nil.
func cellAt(t *term.Term) *term.Term {
	switch {
	case t.Op == term.OpGlobal:
		return t.Y
	case t.Op == term.OpSelect && t.Y.Op == term.OpField:
		return t.Y.Y
	}
	return nil
}

// noteStores notes the new value of each field and package variable on the way to a place.
func (f *frame) noteStores(pl place, state *term.Term) {
	note := func(cell, value *term.Term) {
		if cell != nil {
			f.effects = append(f.effects, effect{Kind: stores, Target: cell, Value: value})
		}
	}
	if global, ok := pl.root.(*ssa.Global); ok {
		if object, ok := global.Object().(*types.Var); ok {
			note(f.cellOf(object), state)
		}
		if len(f.globals) < maxBounds && !slices.Contains(f.globals, pl.root) {
			f.globals = append(f.globals, global)
		}
	}
	for _, key := range pl.path {
		if state = f.Select(state, key); key.Op == term.OpField {
			note(key.Y, state)
		}
	}
}

// storeIn adds a store to a cell. It reports whether the value is a parameter, which the callers know better.
func (f *frame) storeIn(target, value *term.Term) (passed bool) {
	if target.Op != term.OpCell || f.IsTest(f.fn.SSA.Pos()) && !f.IsTest(f.cells[target.N].object.Pos()) {
		return false
	}
	c := f.cells[target.N]
	if len(c.stores) > maxStores {
		return false
	}
	bare := value.Bare()
	if bare.Op == term.OpID || bare.Op == term.OpConvert {
		bare = bare.X
	}
	if passed = bare.Op == term.OpInput; passed {
		c.passedBy = append(c.passedBy, f.fn)
	} else if !slices.Contains(c.stores, value) {
		c.stores = append(c.stores, value)
	}
	return passed
}

// contentOf returns what a cell holds. What the package appends to it is there
// for certain; the rest is only what it usually holds.
func (p *Program) contentOf(c *cell) *term.Term {
	if c.content != nil {
		return c.content
	}
	self := p.Make(term.Term{Op: term.OpVar, S: c.object.Name()})
	detach := p.Rewriter(func(t *term.Term) bool { return t.Has(term.OpInput, term.OpCell) }, func(sub *term.Term) *term.Term {
		switch {
		case cellAt(sub) == c.self:
			return self
		case sub.Op == term.OpInput:
			return term.Unknown
		}
		return nil
	})
	var stores []*term.Term
	for _, store := range c.stores {
		// A statement or map that is nil or empty for a while says nothing.
		for _, choice := range p.anonymize(detach(store)).Choices() {
			if choice != term.Zero || Is(c.object.Type(), types.IsNumeric) || len(c.stores) == 1 {
				stores = append(stores, choice)
			}
		}
	}
	if stores == nil || len(stores) > maxStores || slices.ContainsFunc(c.passedBy, func(fn *Function) bool { return fn.Callers == nil }) {
		stores = append(stores, term.Unknown)
	}
	content := p.Solve(self, p.Any(stores...))
	switch {
	case content.Op == term.OpCounter && content.X.Has(term.OpPacked):
		content = term.Unknown // some structs hold an ID here, and others a count
	case content.Op == term.OpCounter && content.X == term.Zero && c.object.Exported():
		content = term.Unknown // another package, or a decoder, may give it its start
	case content == term.Zero && !slices.Contains(c.stores, term.Zero):
		content = term.Unknown // the package only changes what another has put there
	case content.Op == term.OpCounter:
		content = p.usually(content.X) // it is a counter only to the functions that raise it
	case !c.object.IsField() && len(stores) == 1 && content.Has(term.OpItem, term.OpWith):
		// A table in a package variable that nothing changes.
	case c.object.Exported() || !slices.ContainsFunc(content.Parts(), func(t *term.Term) bool { return t.Op == term.OpRepeat }):
		content = p.usually(content)
	}
	c.content = p.Trim(content, term.WideSize)
	return c.content
}

func (p *Program) usually(t *term.Term) *term.Term {
	return p.Make(term.Term{Op: term.OpUsually, X: t})
}

// maxIndirections is how many cells deep one cell's content is followed.
const maxIndirections = 3

// maxNumberContent is the largest term for a number that is worth knowing of a cell.
const maxNumberContent = 64

// resolvedContent returns the content of a cell with that of the cells it was filled from, or Unknown if that is of no use.
func (p *Program) resolvedContent(t *term.Term, depth int) *term.Term {
	if t.Op != term.OpCell {
		return t // worked out in the package that owns it
	}
	c := p.cells[t.N]
	if c.resolved[depth] == nil {
		content := p.contentOf(c)
		if depth > 0 {
			content = p.resolver(nil, depth-1)(content)
		}
		isNumber := Is(c.object.Type(), types.IsNumeric)
		isTable := !isNumber && content.Has(term.OpText, term.OpID, term.OpCounter, term.OpGenerator, term.OpItem)
		if content.Size() > term.WideSize || content.Size() > maxNumberContent && !isTable {
			content = term.Unknown
		}
		c.resolved[depth] = content
	}
	return c.resolved[depth]
}

// Resolve returns t, a term of fn, with each field and package variable whose
// value is not known there replaced by what is stored in it elsewhere.
func (p *Program) Resolve(fn *Function, t *term.Term) *term.Term {
	if !p.Relevant {
		return t // nothing here can be judged before it reaches a package that is
	}
	if fn.resolve == nil {
		fn.resolve = p.resolver(fn, maxIndirections)
	}
	return fn.resolve(t)
}

func (p *Program) resolver(fn *Function, depth int) func(*term.Term) *term.Term {
	var rewrite func(*term.Term) *term.Term
	rewrite = p.Rewriter(func(t *term.Term) bool { return t.Has(term.OpCell) }, func(t *term.Term) *term.Term {
		cell := cellAt(t)
		if cell == nil {
			return nil
		}
		root, path := t.Path()
		if slices.ContainsFunc(path, func(key *term.Term) bool { return key.Op != term.OpField }) {
			// An element that is known to be in a list says more than its type does.
			if owner := rewrite(t.X); owner != t.X && owner.Op != term.OpUsually && owner.Op != term.OpSelect && owner != term.Unknown {
				return p.Select(owner, t.Y)
			}
		}
		switch content := p.resolvedContent(cell, depth); {
		case content == term.Unknown:
			return t
		case root.Op == term.OpInput && !fn.IsReceiver(root):
			return p.usually(content) // the caller knows which struct this is
		default:
			return content
		}
	})
	return rewrite
}
