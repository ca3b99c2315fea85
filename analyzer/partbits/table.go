package partbits

import (
	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/report"
)

// modelled is the use of models to make tables from.
type modelled struct{ Style library.Style }

// findTextColumns finds the ID fields that bun or xorm would make a text column for, since they go by the Go kind.
func (c checker) findTextColumns() []flow.Finding {
	return report.Trace(c.Pass, flow.Tracer[modelled]{
		Uses: func(fn *flow.Function) (uses []flow.Use[modelled]) {
			for _, call := range fn.Calls {
				if style := call.Callee.Style; style == library.BunTables || style == library.XormTables {
					uses = append(uses, flow.Use[modelled]{Data: modelled{style}, Value: call.LastInput(), Instr: call.Instr, Span: call.Span})
				}
			}
			return uses
		},
		Judge: func(use *flow.Use[modelled]) flow.Verdict {
			field := c.Inserts.UntypedID(use.Function, use.Data.Style, c.Resolve(use.Function, use.Value))
			if field == nil {
				return flow.Verdict{}
			}
			option := "type:bigint"
			if use.Data.Style == library.XormTables {
				option = "bigint"
			}
			finding := use.Finding("the field %s gets a text column, which sorts IDs wrongly and in MySQL matches their neighbours; add %s to its tag",
				field.Name(), option)
			if field.Pkg() == c.Analysis.Pkg {
				finding.Related = []analysis.RelatedInformation{{Pos: field.Pos(), Message: "the field is declared here"}}
			}
			return flow.Verdict{Finding: finding}
		},
	})
}
