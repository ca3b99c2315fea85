package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A Loop is a natural loop of a function.
type Loop struct {
	Header *ssa.BasicBlock
	Outer  *Loop
	Exits  []Edge

	checked []bound // what holds of every element once the loop has run to its end
}

// An Edge leads from one block to another.
type Edge struct{ From, To *ssa.BasicBlock }

// IsRetry reports whether the loop ends as soon as something succeeds.
func (l *Loop) IsRetry() bool {
	return slices.ContainsFunc(l.Exits, func(exit Edge) bool { return isErrorEdge(exit, token.EQL) })
}

// isErrorEdge reports whether an edge is taken when an error compares to nil as op says.
func isErrorEdge(e Edge, op token.Token) bool {
	branch, ok := e.From.Instrs[len(e.From.Instrs)-1].(*ssa.If)
	if !ok {
		return false
	}
	test, ok := branch.Cond.(*ssa.BinOp)
	if !ok || !IsError(test.X) {
		return false
	}
	_, isNil := test.Y.(*ssa.Const)
	return isNil && (test.Op == op) == (e.From.Succs[0] == e.To)
}

// IsRangeBody reports whether fn is the body of a range over a function.
func IsRangeBody(fn *ssa.Function) bool { return fn.Synthetic == "range-over-func yield" }

// loops holds the innermost loop of each block, by the block's index.
type loops []*Loop

// LoopOf returns the innermost loop that holds block, or nil.
func (fn *Function) LoopOf(block *ssa.BasicBlock) *Loop { return fn.frame.loops[block.Index] }

// Holds reports whether block, of the same function, is in the loop.
func (fn *Function) Holds(loop *Loop, block *ssa.BasicBlock) bool {
	return fn.frame.loops.holds(loop, block)
}

func (ls loops) holds(loop *Loop, block *ssa.BasicBlock) bool {
	for l := ls[block.Index]; l != nil; l = l.Outer {
		if l == loop {
			return true
		}
	}
	return false
}

func (ls loops) isHeader(block *ssa.BasicBlock) bool {
	return ls[block.Index] != nil && ls[block.Index].Header == block
}

func findLoops(fn *ssa.Function) loops {
	ls := make(loops, len(fn.Blocks))
	for _, header := range slices.Backward(fn.DomPreorder()) { // inner loops first
		var work []*ssa.BasicBlock
		for _, pred := range header.Preds {
			if header.Dominates(pred) {
				work = append(work, pred)
			}
		}
		if work == nil {
			continue
		}
		loop := &Loop{Header: header}
		ls[header.Index] = loop
		for len(work) > 0 {
			block := work[len(work)-1]
			work = work[:len(work)-1]
			inner := ls[block.Index]
			for inner != nil && inner.Outer != nil {
				inner = inner.Outer
			}
			switch inner {
			case loop:
			case nil:
				ls[block.Index] = loop
				work = append(work, block.Preds...)
			default:
				inner.Outer = loop
				work = append(work, inner.Header.Preds...)
			}
		}
	}
	for _, block := range fn.Blocks {
		for _, succ := range block.Succs {
			for loop := ls[block.Index]; loop != nil && !ls.holds(loop, succ); loop = loop.Outer {
				loop.Exits = append(loop.Exits, Edge{block, succ})
			}
		}
	}
	return ls
}

// order returns the blocks so that each follows its predecessors, back edges
// aside, and what follows a loop comes after all of the loop.
func (ls loops) order(fn *ssa.Function) []*ssa.BasicBlock {
	var order []*ssa.BasicBlock
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		if seen[block.Index] {
			return
		}
		seen[block.Index] = true
		if ls.isHeader(block) {
			for _, exit := range ls[block.Index].Exits {
				visit(exit.To)
			}
		}
		for _, succ := range slices.Backward(block.Succs) {
			visit(succ)
		}
		order = append(order, block)
	}
	visit(fn.Blocks[0])
	slices.Reverse(order)
	return order
}

// Varies reports whether t may have another value on each turn of a loop of fn.
// With no loop, it reports whether t may vary between calls that have the same inputs.
func (p *Program) Varies(t *term.Term, fn *Function, loop *Loop) bool {
	if t == nil {
		return false
	}
	if root, path := t.Path(); root.Op == term.OpInput && fn.Repeated && loop == nil {
		// What one turn writes to a captured variable, the next one reads.
		if after := fn.callee.summary.Writes[root.N]; after != unchanged {
			return p.Follow(after, path) != t || slices.ContainsFunc(path, func(key *term.Term) bool { return p.Varies(key, fn, nil) })
		}
	}
	switch t.Op {
	case term.OpUnknown, term.OpEach, term.OpKeys, term.OpApply, term.OpIssued:
		return true
	case term.OpOpaque, term.OpCounter:
		block := p.sites[t.N].block
		return loop == nil || block == nil || block.Parent() != fn.SSA || fn.Holds(loop, block)
	case term.OpField, term.OpGlobal:
		return false
	case term.OpAny:
		// A 0 beside one other value is what a function returns with its error.
		if len(slices.DeleteFunc(t.Choices(), func(t *term.Term) bool { n, ok := t.Int(); return ok && n == 0 })) > 1 {
			return true
		}
	}
	return p.Varies(t.X, fn, loop) || p.Varies(t.Y, fn, loop) || p.Varies(t.Z, fn, loop)
}
