package flow

import "github.com/partid/partid/analyzer/internal/term"

// A variable is what a loop carries from one turn to the next, or what goes through a channel.
type variable struct {
	self     *term.Term
	define   func() *term.Term // its value in terms of itself, once all of the function is evaluated
	value    *term.Term        // the definition, then the solution
	solved   bool
	held     bool // it is being solved, or is a channel that may yet be sent to
	isBuffer bool
}

func (f *frame) newVariable(name string, at site, define func() *term.Term) *variable {
	v := &variable{self: f.Make(term.Term{Op: term.OpVar, N: f.newSite(at), S: name}), define: define}
	f.variables[v.self] = v
	f.unsolved = append(f.unsolved, v)
	return v
}

// defineVariables reads each variable's definition. That may make more variables.
func (f *frame) defineVariables() {
	for i := 0; i < len(f.unsolved); i++ { //nolint:intrange // the list grows
		if v := f.unsolved[i]; v.define != nil {
			v.value, v.define = v.define(), nil
		}
	}
}

// solver returns a function that replaces variables by their solutions. One
// that is held stays, and goes when the solutions that have it are next read:
// this is Gaussian elimination.
func (f *frame) solver() func(*term.Term) *term.Term {
	var solve func(*term.Term) *term.Term
	solve = f.Rewriter(func(t *term.Term) bool { return t.Has(term.OpVar) }, func(t *term.Term) *term.Term {
		switch {
		case t.Op == term.OpVar:
			return f.solution(t)
		case t.Op == term.OpSelect && f.isThisTurnsElement(t):
			// What the loop writes at this index, earlier turns wrote to other elements.
			collection, index := solve(t.X), solve(t.Y)
			for collection.Op == term.OpWith && collection.Y.Bare() == index.Bare() && !countsByKey(collection, index) {
				collection = collection.X
			}
			return f.Select(collection, index)
		}
		return nil
	})
	return solve
}

func (f *frame) solution(self *term.Term) *term.Term {
	v := f.variables[self]
	switch {
	case v == nil:
		return term.Unknown
	case v.held:
		return self
	}
	v.held = true
	if v.value = f.solver()(v.value); !v.solved || v.value.Contains(self) {
		v.value, v.solved = f.Solve(self, v.value), true
	}
	v.held = false
	return v.value
}

// countsByKey reports whether a write raises an element that several turns may share, as next[row.Partition]++ does.
func countsByKey(write, key *term.Term) bool {
	return write.Z.Op == term.OpCounter && key.Bare().Op != term.OpCounter
}

// isThisTurnsElement reports whether an element is read from what a loop carries, at that loop's own index.
func (f *frame) isThisTurnsElement(element *term.Term) bool {
	collection, _ := element.X.Path()
	for index := range element.Y.Find(term.OpVar) {
		if collection.Op == term.OpVar && f.sites[index.N].block == f.sites[collection.N].block {
			return true
		}
	}
	return false
}
