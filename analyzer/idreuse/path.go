package idreuse

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
)

// precedes reports whether b runs after a whenever both can: b is on every way on from a, or a on every way to b.
func precedes(a, b ssa.Instruction) bool {
	from, to := a.Block(), b.Block()
	if from == to {
		return slices.Index(from.Instrs, a) < slices.Index(from.Instrs, b)
	}
	return from.Dominates(to) || to.Idom() != nil && to.Idom().Dominates(from) &&
		slices.ContainsFunc(to.Preds, func(pred *ssa.BasicBlock) bool { return from.Dominates(pred) && !to.Dominates(pred) })
}

// A fate is what becomes of the first result of a call.
type fate struct {
	stored   bool // or handed to a goroutine
	returned bool
	offered  bool // to a cache that may have one already
}

var keepsFirst = regexp.MustCompile(`(Load|Get)Or|If(Absent|Missing|NotExists)|CompareAndSwap`)

func fateOf(call ssa.Instruction) (f fate) {
	var follow func(ssa.Value)
	follow = func(v ssa.Value) {
		for _, user := range flow.Users(v) {
			switch user := user.(type) {
			case *ssa.Extract:
				if user.Index == 0 {
					follow(user)
				}
			case *ssa.MakeInterface:
				f.stored = true
				follow(user)
			case *ssa.MakeClosure:
				if user.Fn.(*ssa.Function).Parent() != nil {
					f.stored = true
				} else { // a method value
					follow(user)
				}
			case *ssa.Return:
				f.returned = true
			case *ssa.Call:
				callee := user.Call.StaticCallee()
				f.offered = f.offered || callee != nil && keepsFirst.MatchString(callee.Name())
			case *ssa.Defer, *ssa.BinOp:
			default:
				f.stored = true
			}
		}
	}
	if v, ok := call.(ssa.Value); ok {
		follow(v)
	}
	return f
}

// isOnDemand reports whether block runs only after a test such as "if s.gen == nil", which makes it run once.
func isOnDemand(fn *flow.Function, block *ssa.BasicBlock) bool {
	for ; block.Idom() != nil; block = block.Idom() {
		from := block.Idom()
		branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If)
		if !ok || len(block.Preds) > 1 || fn.SSA.Synthetic != "" && from.Index == 0 { // init tests whether it has run
			continue
		}
		isTrue := from.Succs[0] == block
		switch test := branch.Cond.(type) {
		case *ssa.BinOp:
			constant, ok := test.Y.(*ssa.Const)
			if ok && !isError(test.X) && isTrue == (test.Op == token.EQL) && (test.Op == token.EQL || test.Op == token.NEQ) &&
				(constant.IsNil() || fn.LoopOf(block) != nil) {
				return true
			}
		case *ssa.Extract:
			if !isTrue {
				return true
			}
		case *ssa.UnOp, *ssa.Phi, *ssa.Call, *ssa.Lookup:
			return true
		}
	}
	return false
}

func isError(v ssa.Value) bool { return v.Type() == types.Universe.Lookup("error").Type() }

// isRetry reports whether a loop ends as soon as something succeeds.
func isRetry(loop *flow.Loop) bool {
	return slices.ContainsFunc(loop.Exits, func(exit flow.Edge) bool {
		branch, ok := exit.From.Instrs[len(exit.From.Instrs)-1].(*ssa.If)
		if !ok {
			return false
		}
		test, ok := branch.Cond.(*ssa.BinOp)
		if !ok || !isError(test.X) {
			return false
		}
		_, isNil := test.Y.(*ssa.Const)
		return isNil && (test.Op == token.EQL) == (exit.From.Succs[0] == exit.To)
	})
}
