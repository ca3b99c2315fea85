// Package report holds what the checks have in common towards the user: their
// help and links, the //partid: directives, and the order of their reports.
package report

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/sink"
	"github.com/partid/partid/docs"
)

// A Pass is one check's view of one package.
type Pass struct {
	*flow.Program
	Analysis *analysis.Pass
	Inserts  *sink.Inserts

	silenced map[line]bool
}

// NewCheck returns the analyzer that reports what find returns. The facts are
// those of an analyzer beneath it, so that they are no part of the check's face.
func NewCheck(name string, find func(*Pass) []flow.Finding, facts ...analysis.Fact) *analysis.Analyzer {
	finder := &analysis.Analyzer{
		Name:       "partid" + name,
		Doc:        "find what " + name + " reports",
		Requires:   []*analysis.Analyzer{flow.Analyzer, sink.Analyzer},
		FactTypes:  facts,
		ResultType: reflect.TypeFor[[]flow.Finding](),
		Run:        func(pass *analysis.Pass) (any, error) { return run(pass, name, find), nil },
	}
	url := "https://github.com/partid/partid/blob/main/docs/" + name + ".md"
	return &analysis.Analyzer{
		Name:     name,
		Doc:      docs.Help(name),
		URL:      url,
		Requires: []*analysis.Analyzer{finder},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, finding := range pass.ResultOf[finder].([]flow.Finding) {
				finding.URL = url
				pass.Report(finding.Diagnostic)
			}
			return nil, nil
		},
	}
}

// run returns a check's findings in the order of the source, one for each position.
func run(pass *analysis.Pass, name string, find func(*Pass) []flow.Finding) []flow.Finding {
	p := &Pass{
		Program:  pass.ResultOf[flow.Analyzer].(*flow.Program),
		Analysis: pass,
		Inserts:  pass.ResultOf[sink.Analyzer].(*sink.Inserts),
		silenced: map[line]bool{},
	}
	if p.Functions == nil {
		return nil
	}
	p.Lock()
	defer p.Unlock()
	findings := p.readDirectives(name)
	findings = append(findings, slices.DeleteFunc(find(p), func(f flow.Finding) bool { return p.Ignored(f.Pos) })...)
	findings = slices.DeleteFunc(findings, func(f flow.Finding) bool { return !f.Pos.IsValid() || p.IsGenerated(f.Pos) })
	slices.SortStableFunc(findings, func(a, b flow.Finding) int { return flow.ComparePos(pass.Fset, a.Pos, b.Pos) })
	return slices.CompactFunc(findings, func(a, b flow.Finding) bool { return a.Pos == b.Pos })
}

// Trace runs a tracer that heeds the ignore directives.
func Trace[D comparable](p *Pass, t flow.Tracer[D]) []flow.Finding {
	t.Ignored = p.Ignored
	return flow.Trace(p.Analysis, p.Program, t)
}
