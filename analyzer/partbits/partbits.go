// Package partbits reports code that cuts, builds, narrows or counts IDs
// against their layout. Its page is the analyzer's Doc.
//
// Each rule is a file with a kind of use, the uses that a function makes, and a
// judge. To add one, add its fact and its function below.
package partbits

import (
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
)

// Analyzer is the partbits check.
var Analyzer = report.NewCheck("partbits", find,
	new(flow.Pending[cut]), new(flow.Pending[counted]), new(flow.Pending[built]), new(flow.Pending[stored]),
	new(flow.Pending[modelled]), new(flow.Pending[condition]))

type checker struct{ *report.Pass }

func find(p *report.Pass) []flow.Finding {
	c := checker{p}
	return slices.Concat(c.findCuts(), c.findCounting(), c.findBuilding(), c.findColumns(), c.findTextColumns(), c.findConditions())
}
