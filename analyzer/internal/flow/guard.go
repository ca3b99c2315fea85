package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A bound says that a term is at least or at most N.
type bound struct {
	Of *term.Term
	Op term.Op // OpAtLeast or OpAtMost
	N  int64
}

// A guard is what the tests on every way to a block have shown. The nil guard shows nothing.
type guard struct {
	outer  *guard
	bounds []bound
	edit   func(*term.Term) *term.Term
}

// maxBounds is how many of the nearest bounds count.
const maxBounds = 32

func (g *guard) and(bounds []bound) *guard {
	if len(bounds) == 0 {
		return g
	}
	return &guard{outer: g, bounds: bounds}
}

// since returns the bounds of g that the outer guard does not have.
func (g *guard) since(outer *guard) []bound {
	var bounds []bound
	for ; g != nil && g != outer && len(bounds) < maxBounds; g = g.outer {
		bounds = append(bounds, g.bounds...)
	}
	return bounds[:min(len(bounds), maxBounds)]
}

// refine writes the guard's bounds into t. A bound on a field goes into the
// struct, so that it goes along wherever the struct is passed.
func (g *guard) refine(pool *term.Pool, t *term.Term) *term.Term {
	if g == nil {
		return t
	}
	if g.edit == nil {
		bounds := g.since(nil)
		roots := make([]*term.Term, len(bounds))
		for i, b := range bounds {
			roots[i], _ = b.Of.Path()
		}
		g.edit = pool.Editor(roots, func(root, refined *term.Term) *term.Term {
			for i, b := range bounds {
				if roots[i] == root {
					_, path := b.Of.Path()
					bounded := pool.Make(term.Term{Op: b.Op, N: b.N, X: pool.Follow(refined, path)})
					refined = pool.Update(refined, path, bounded)
				}
			}
			return refined
		})
	}
	return g.edit(t)
}

// enter works out the guard of the block about to be evaluated.
func (f *frame) enter() {
	idom := f.block.Idom()
	if idom == nil {
		return
	}
	outer := f.guards[idom.Index]
	var ways [][]bound
	for _, pred := range f.block.Preds {
		// The way of an error is taken to end at the next test of it.
		if f.done[pred.Index] && (len(f.block.Preds) == 1 || !isErrorEdge(Edge{pred, f.block}, token.NEQ)) {
			ways = append(ways, f.guardOn(pred, f.block).since(outer))
		}
	}
	f.guards[f.block.Index] = outer.and(either(ways))
}

// either returns what holds after one of several ways was taken. If each way
// bounds something, as after "if p == 0 && n == 0 { continue }", it takes all
// the bounds to hold: that errs on the quiet side.
func either(ways [][]bound) []bound {
	if len(ways) == 1 {
		return ways[0]
	}
	var bounds []bound
	for _, op := range []term.Op{term.OpAtLeast, term.OpAtMost} {
		hasOp := func(b bound) bool { return b.Op == op }
		if !slices.ContainsFunc(ways, func(way []bound) bool { return !slices.ContainsFunc(way, hasOp) }) {
			for _, b := range slices.Concat(ways...) {
				if hasOp(b) && len(bounds) < maxBounds && !slices.Contains(bounds, b) {
					bounds = append(bounds, b)
				}
			}
		}
	}
	return bounds
}

// guardOn returns the guard of the way from one block to the next.
func (f *frame) guardOn(from, to *ssa.BasicBlock) *guard {
	g := f.guards[from.Index]
	if test, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If); ok && from.Succs[0] != from.Succs[1] {
		g = g.and(f.implied(test.Cond, from.Succs[0] == to))
	}
	for loop := f.loops[from.Index]; loop != nil && !f.loops.holds(loop, to); loop = loop.Outer {
		g = g.and(loop.checked)
	}
	return g
}

// noteCheck notes a test by which a loop leaves the function at the first bad element.
func (f *frame) noteCheck(test *ssa.If) {
	loop := f.loops[f.block.Index]
	for i, succ := range f.block.Succs {
		if loop == nil || len(succ.Succs) > 0 {
			continue
		}
		for _, b := range f.implied(test.Cond, i != 0) {
			root, path := b.Of.Path()
			if at := slices.IndexFunc(path, func(key *term.Term) bool { return key.Has(term.OpVar) }); at >= 0 {
				path[at] = term.Every
				b.Of = f.Follow(root, path)
				loop.checked = append(loop.checked, f.peel(b)...)
			}
		}
	}
}
