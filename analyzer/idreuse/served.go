package idreuse

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// drawn is the drawing of IDs from a counter generator, which is its value.
type drawn struct {
	Served bool // it happens in an HTTP handler
}

// findServed finds the counters on a constant partition that feed an HTTP handler.
func (c checker) findServed() []flow.Finding {
	madeOnce := c.constructorsUnderOnce()
	return report.Trace(c.Pass, flow.Tracer[drawn]{
		Uses: func(fn *flow.Function) (uses []flow.Use[drawn]) {
			for _, call := range fn.Calls {
				if role := call.Callee.Role; (role == flow.Next || role == flow.Fill || role == flow.Reserve) && !call.Callee.IDType.IsTime() {
					uses = append(uses, flow.Use[drawn]{Data: drawn{call.PerRequest}, Value: call.Input(0), Instr: call.Instr, Span: call.Span})
				}
			}
			return uses
		},
		Judge:   func(use *flow.Use[drawn]) flow.Verdict { return c.judgeServed(use, madeOnce) },
		Follows: func(call *flow.Call) bool { return !c.IsTest(call.Caller.SSA.Pos()) },
	})
}

// constructorsUnderOnce returns where a generator is made by a function literal that is left to sync.Once or the like.
func (c checker) constructorsUnderOnce() map[token.Pos]bool {
	found := map[token.Pos]bool{}
	for _, fn := range c.Functions {
		if fn.SSA.Parent() == nil || fn.IsHandler() || slices.ContainsFunc(fn.Callers, func(call *flow.Call) bool { return call.Kind != flow.Kept }) {
			continue
		}
		for _, call := range fn.Calls {
			if call.Callee.Role == flow.NewGenerator {
				found[call.Pos] = true
			}
		}
	}
	return found
}

func (c checker) judgeServed(use *flow.Use[drawn], madeOnce map[token.Pos]bool) flow.Verdict {
	use.Data.Served = use.Data.Served || use.Via != nil && use.Via.PerRequest
	if made := use.Value.Bare(); made.Op == term.OpGenerator && !use.Data.Served && !madeOnce[c.Pos(made)] {
		return flow.Verdict{Settled: true} // if a handler makes it, that is another rule's fault
	}
	if use.Data.Served = use.Data.Served || use.Function.IsHandler(); !use.Data.Served {
		return flow.Verdict{Open: true}
	}
	generator := onlyGenerator(c.Resolve(use.Function, use.Value))
	if generator == nil || generator.S == "" {
		return flow.Verdict{}
	}
	idType := c.IDTypeOf(generator)
	which, isConstant := constantPartition(idType, generator.X)
	if !isConstant {
		return flow.Verdict{}
	}
	finding := use.Finding("this generator of %s feeds an HTTP handler from %s, so its IDs repeat after each restart and on each replica; use %s",
		idType.Name, which, claimConstructor(idType))
	if made := c.Pos(generator); made.IsValid() && !c.IsGenerated(made) {
		finding.Pos, finding.End = made, 0
		finding.Related = []analysis.RelatedInformation{{Pos: use.Origin, Message: "the handler draws from it here"}}
	}
	return flow.Verdict{Finding: finding}
}

// onlyGenerator returns the generator that t is whenever it is not nil, or nil if there may be others.
func onlyGenerator(t *term.Term) (generator *term.Term) {
	for _, choice := range t.Bare().Choices() {
		if choice = choice.Bare(); choice.Op == term.OpAny {
			choice = onlyGenerator(choice)
		}
		switch {
		case choice == term.Zero:
		case choice == nil || choice.Op != term.OpGenerator || generator != nil && generator != choice:
			return nil
		default:
			generator = choice
		}
	}
	return generator
}
