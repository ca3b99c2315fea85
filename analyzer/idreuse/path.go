package idreuse

import (
	"go/constant"
	"go/token"
	"regexp"
	"slices"
	"strings"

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
	used     bool
	stored   bool // or handed to a goroutine
	returned bool
	offered  bool // to a cache that may have one already
}

var keepsFirst = regexp.MustCompile(`(Load|Get)Or|If(Absent|Missing|NotExists)|CompareAndSwap`)

func fateOf(call ssa.Instruction) (f fate) {
	var follow func(ssa.Value)
	follow = func(v ssa.Value) {
		for _, user := range flow.Users(v) {
			_, isResult := user.(*ssa.Extract)
			f.used = f.used || !isResult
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
// Unless the generator is kept, only an atomic swap shows that.
func isOnDemand(fn *flow.Function, block *ssa.BasicBlock, isKept bool) bool {
	for ; block.Idom() != nil; block = block.Idom() {
		from := block.Idom()
		branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If)
		if !ok || len(block.Preds) > 1 || fn.SSA.Synthetic != "" && from.Index == 0 { // init tests whether it has run
			continue
		}
		if call, ok := branch.Cond.(*ssa.Call); !isKept && (!ok || !strings.HasSuffix(call.Call.Value.Name(), "Swap")) {
			continue
		}
		isTrue := from.Succs[0] == block
		switch test := branch.Cond.(type) {
		case *ssa.BinOp:
			operand, ok := test.Y.(*ssa.Const)
			if ok && !flow.IsError(test.X) && isTrue == (test.Op == token.EQL) && (test.Op == token.EQL || test.Op == token.NEQ) &&
				(operand.IsNil() || fn.LoopOf(block) != nil) {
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

// endsIteration reports whether block is in the body of a range over a function, and every way on from it breaks out.
func endsIteration(block *ssa.BasicBlock) bool {
	seen := map[*ssa.BasicBlock]bool{}
	var goesOn func(*ssa.BasicBlock) bool
	goesOn = func(b *ssa.BasicBlock) bool {
		if seen[b] {
			return false
		}
		seen[b] = true
		if ret, ok := b.Instrs[len(b.Instrs)-1].(*ssa.Return); ok {
			more, isConst := ret.Results[0].(*ssa.Const)
			return !isConst || constant.BoolVal(more.Value)
		}
		return slices.ContainsFunc(b.Succs, goesOn)
	}
	return flow.IsRangeBody(block.Parent()) && !goesOn(block)
}

// endsByFlag reports whether the loop ends on a flag that block may set: it runs on some turns only, or leaves a constant there.
func endsByFlag(loop *flow.Loop, block *ssa.BasicBlock) bool {
	latch := slices.IndexFunc(loop.Header.Preds, block.Dominates)
	return slices.ContainsFunc(loop.Exits, func(exit flow.Edge) bool {
		branch, ok := exit.From.Instrs[len(exit.From.Instrs)-1].(*ssa.If)
		if !ok {
			return false
		}
		flag, ok := branch.Cond.(*ssa.Phi)
		if ok = ok && flag.Block() == loop.Header; ok && latch >= 0 {
			_, ok = flag.Edges[latch].(*ssa.Const)
		}
		return ok
	})
}
