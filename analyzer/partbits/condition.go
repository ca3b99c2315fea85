package partbits

import (
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/report"
)

// condition is the use of a value as the whole condition of a GORM query.
type condition struct{ Method string }

// findConditions finds slices of IDs that GORM would take apart as slices of models.
func (c checker) findConditions() []flow.Finding {
	return report.Trace(c.Pass, flow.Tracer[condition]{
		Uses: func(fn *flow.Function) (uses []flow.Use[condition]) {
			for _, call := range fn.Calls {
				method := call.Callee.Object
				if method == nil || method.Signature().Recv() == nil || library.TypeName(method.Signature().Recv().Type()) != "gorm.io/gorm.DB" {
					continue
				}
				use := flow.Use[condition]{Data: condition{method.Name()}, Instr: call.Instr, Span: call.Span}
				switch {
				case slices.Contains([]string{"Where", "Not", "Or"}, method.Name()):
					use.Value = call.Input(1)
				case slices.Contains([]string{"Find", "First", "Last", "Take", "Delete"}, method.Name()):
					use.Value = c.Select(call.Input(2), c.Const(0))
				default:
					continue
				}
				uses = append(uses, use)
			}
			return uses
		},
		Judge: func(use *flow.Use[condition]) flow.Verdict {
			if t := c.TypeOf(use.Value); t == nil || !c.IsIDSlice(t) {
				return flow.Verdict{Settled: t != nil}
			}
			finding := use.Finding(`GORM's %s reads a slice of IDs as models, so it fails, or matches every row if the IDs are unset; write Where("id IN ?", ids)`,
				use.Data.Method)
			finding.Related = use.Related("the query")
			return flow.Verdict{Finding: finding}
		},
	})
}
