package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A summary is what a function does, in terms of its inputs.
type summary struct {
	Results []*term.Term
	Writes  []*term.Term // what each input refers to afterwards, or unchanged
	Returns int          // 1 + the input that is the first result itself, as in a builder; else 0
	Effects []effect
	Shows   shown
	Asserts int // see asserted
}

// unchanged stands among the writes for an input that is left alone. No value is this term.
var unchanged = term.Every

// with returns s with edit applied to each of its terms.
func (s *summary) with(edit func(*term.Term) *term.Term) *summary {
	edited := &summary{Returns: s.Returns, Asserts: s.Asserts}
	for _, t := range s.Results {
		edited.Results = append(edited.Results, edit(t))
	}
	for _, t := range s.Writes {
		edited.Writes = append(edited.Writes, edit(t))
	}
	for _, e := range s.Effects {
		e.Target, e.Value = edit(e.Target), edit(e.Value)
		if !slices.Contains(edited.Effects, e) {
			edited.Effects = append(edited.Effects, e)
		}
	}
	for outcome, bounds := range s.Shows {
		for _, b := range bounds {
			if b.Of = edit(b.Of); b.Of.Has(term.OpInput, term.OpSealed) {
				edited.Shows[outcome] = append(edited.Shows[outcome], b)
			}
		}
	}
	return edited
}

// summarize solves the function's loops, links its calls and sets its summary.
func (f *frame) summarize(returns []*ssa.Return) {
	atExit := func(value func(*ssa.Return) *term.Term) *term.Term {
		values := make([]*term.Term, len(returns))
		for i, ret := range returns {
			values[i] = value(ret)
		}
		return f.Any(values...)
	}
	s := &summary{Shows: f.shows(returns), Returns: f.returnedInput(returns), Asserts: asserted(f.fn.SSA)}
	for i := range f.fn.SSA.Signature.Results().Len() {
		s.Results = append(s.Results, atExit(func(ret *ssa.Return) *term.Term { return f.returned[ret][i] }))
	}
	// A caller goes on with what was written when it is told true, as by a Next method.
	if succeeding := slices.DeleteFunc(slices.Clone(returns), isFalse); len(succeeding) > 0 {
		returns = succeeding
	}
	inputs := inputsOf(f.fn.SSA)
	changed := slices.Concat(inputs, f.globals)
	after := make([]*term.Term, len(changed))
	for i, root := range changed {
		after[i] = f.initial(root)
		if f.tracked[root] && returns != nil {
			after[i] = atExit(func(ret *ssa.Return) *term.Term { return f.state(root, ret.Block()) })
		}
	}
	f.defineVariables()
	f.deliver()

	solve := f.solver()
	for _, v := range f.unsolved {
		solve(v.self) // in this order, whatever the checks ask for later
	}
	counters := counters{frame: f, counterOf: map[*term.Term]*term.Term{}}
	for i, root := range changed {
		counters.find(f.initial(root), solve(after[i]), root, 0)
	}
	count := counters.editor()
	f.close = func(t *term.Term) *term.Term { return count(solve(t)) }

	s.Writes = after[:len(inputs)]
	s = s.with(f.close)
	for i, input := range inputs {
		if solve(after[i]) == f.initial(input) {
			s.Writes[i] = unchanged
		}
	}
	s.Effects = f.link()
	f.fn.callee.summary = s.with(f.Portable)
}

func isFalse(ret *ssa.Return) bool {
	return len(ret.Results) == 1 && Is(ret.Results[0].Type(), types.IsBoolean) && !mayBe(ret.Results[0], true)
}

// Portable returns t without what has meaning only inside the function that made it.
func (p *Program) Portable(t *term.Term) *term.Term {
	return p.Trim(p.anonymize(t), term.SummarySize)
}

func (f *frame) returnedInput(returns []*ssa.Return) int {
	inputs, found := inputsOf(f.fn.SSA), 0
	for _, ret := range returns {
		if len(ret.Results) == 0 || !isReference(ret.Results[0].Type()) {
			return 0
		}
		i := 1 + slices.Index(inputs, ret.Results[0])
		if i == 0 || found != 0 && found != i {
			return 0
		}
		found = i
	}
	return found
}

// counters finds the variables that a function raises for its next call, as in
// "id := s.next; s.next++". To the function, each is a counter that starts
// wherever the variable does.
type counters struct {
	*frame
	raised    []*term.Term
	counterOf map[*term.Term]*term.Term
}

func (c *counters) find(before, after *term.Term, root ssa.Value, depth int) {
	if before == after || depth > maxAliases {
		return
	}
	if stride, ok := c.Raises(before, after); ok {
		if c.counterOf[before] == nil && len(c.raised) < maxBounds {
			c.raised = append(c.raised, before)
			c.counterOf[before] = c.Make(term.Term{
				Op: term.OpCounter, N: c.newSite(site{pos: root.Pos()}), S: before.Name(), X: before, Y: stride,
			})
		}
		return
	}
	for _, choice := range after.Choices() {
		for t := choice.Bare(); t.Op == term.OpWith; t = t.X {
			if t.Y.Op == term.OpField {
				c.find(c.Select(before, t.Y), t.Z, root, depth+1)
			}
		}
	}
}

func (c *counters) editor() func(*term.Term) *term.Term {
	return c.Editor(c.raised, func(before, _ *term.Term) *term.Term { return c.counterOf[before] })
}
