package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// shown holds what a caller learns if a function's last result is false or an error,
// if that is true or no error, and from the mere fact that the function returns.
type shown [3][]bound

const onReturn = 2

func (f *frame) shows(returns []*ssa.Return) (shown shown) {
	shown[onReturn] = f.ensures(returns)
	for _, outcome := range []bool{false, true} {
		var ways [][]bound
		for _, ret := range returns {
			if len(ret.Results) == 0 {
				return shown
			}
			last := ret.Results[len(ret.Results)-1]
			implied := f.implied(last, outcome)
			_, isConst := last.(*ssa.Const)
			// An error that is computed is taken for a failure, unless it is the verdict of another test.
			possible := Is(last.Type(), types.IsBoolean) || last.Type() == errorType && outcome && (isConst || implied != nil)
			if possible && mayBe(last, outcome) {
				way := append(f.guards[ret.Block().Index].since(nil), implied...)
				ways = append(ways, way)
			}
		}
		shown[index(outcome)] = either(ways)
		if outcome && ways == nil && len(returns) == 1 && len(returns[0].Results) == 1 && IsError(returns[0].Results[0]) {
			shown[index(true)] = f.testedBounds() // it gathers its errors, as for errors.Join
		}
	}
	return shown
}

// testedBounds returns the lower bounds that any of the function's tests shows.
func (f *frame) testedBounds() (bounds []bound) {
	for _, block := range f.fn.SSA.Blocks {
		if test, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If); ok && f.done[block.Index] && len(bounds) < maxBounds {
			bounds = slices.Concat(bounds, f.implied(test.Cond, true), f.implied(test.Cond, false))
		}
	}
	return slices.DeleteFunc(bounds, func(b bound) bool { return b.Op != term.OpAtLeast })
}

// ensures returns what holds whenever the function returns, as after a helper that panics on 0.
func (f *frame) ensures(returns []*ssa.Return) []bound {
	if len(returns) != 1 {
		return nil
	}
	return f.guards[returns[0].Block().Index].since(nil)
}

// asserted returns 1 + the input without whose truth fn panics at once, or 0.
func asserted(fn *ssa.Function) int {
	entry := fn.Blocks[0]
	if test, ok := entry.Instrs[len(entry.Instrs)-1].(*ssa.If); ok {
		if _, panics := entry.Succs[1].Instrs[len(entry.Succs[1].Instrs)-1].(*ssa.Panic); panics {
			return 1 + slices.Index(inputsOf(fn), test.Cond)
		}
	}
	return 0
}

// noteShown keeps what the outcome v of a call will show, for a test of it.
func (c *invocation) noteShown(v ssa.Value, s *summary, bind func(*term.Term) *term.Term) {
	for outcome, bounds := range s.Shows {
		for _, b := range bounds {
			if c.shown[v] == nil {
				c.shown[v] = new(shown)
			}
			b.Of = bind(b.Of)
			c.shown[v][outcome] = append(c.shown[v][outcome], c.peel(b)...)
		}
	}
}

// noteEnsured adds what the callee's return shows to the guard of the block.
func (c *invocation) noteEnsured(s *summary, bind func(*term.Term) *term.Term) {
	var bounds []bound
	for _, b := range s.Shows[onReturn] {
		b.Of = bind(b.Of)
		bounds = append(bounds, c.peel(b)...)
	}
	if 0 < s.Asserts && s.Asserts <= len(c.operands) {
		bounds = append(bounds, c.implied(c.operands[s.Asserts-1], true)...)
	}
	c.guards[c.block.Index] = c.guards[c.block.Index].and(bounds)
}
