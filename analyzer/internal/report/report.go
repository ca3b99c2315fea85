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

// engine does the work of all the checks in one pass, and keeps only their
// findings. Drivers hold on to each result, and the value flow is large.
var engine = &analysis.Analyzer{
	Name:       "partid",
	Doc:        "find what partid's checks report",
	FactTypes:  slices.Concat(flow.Facts, sink.Facts),
	ResultType: reflect.TypeFor[findingsByCheck](),
	Run:        func(pass *analysis.Pass) (any, error) { return findAll(pass), nil },
}

type findingsByCheck map[string][]flow.Finding

type check struct {
	name string
	find func(*Pass) []flow.Finding
}

// checks are those that are linked into the program.
var checks []check

// NewCheck returns the analyzer that reports what find returns. It adds the
// check and its facts to the engine, so call it while a package is initialized.
func NewCheck(name string, find func(*Pass) []flow.Finding, facts ...analysis.Fact) *analysis.Analyzer {
	checks = append(checks, check{name, find})
	engine.FactTypes = append(engine.FactTypes, facts...)
	url := "https://github.com/partid/partid/blob/main/docs/" + name + ".md"
	return &analysis.Analyzer{
		Name:     name,
		Doc:      docs.Help(name),
		URL:      url,
		Requires: []*analysis.Analyzer{engine},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, finding := range pass.ResultOf[engine].(findingsByCheck)[name] {
				finding.URL = url
				pass.Report(finding.Diagnostic)
			}
			return nil, nil
		},
	}
}

func findAll(pass *analysis.Pass) findingsByCheck {
	prog := flow.Evaluate(pass)
	if prog.Functions == nil {
		return nil
	}
	inserts, found := sink.Find(pass, prog), findingsByCheck{}
	for _, c := range checks {
		found[c.name] = c.run(&Pass{Program: prog, Analysis: pass, Inserts: inserts, silenced: map[line]bool{}})
	}
	return found
}

// run returns the check's findings in the order of the source, one for each position.
func (c check) run(p *Pass) []flow.Finding {
	findings := p.readDirectives(c.name)
	findings = append(findings, slices.DeleteFunc(c.find(p), func(f flow.Finding) bool { return p.Ignored(f.Pos) })...)
	findings = slices.DeleteFunc(findings, func(f flow.Finding) bool { return !f.Pos.IsValid() || p.IsGenerated(f.Pos) })
	slices.SortStableFunc(findings, func(a, b flow.Finding) int { return flow.ComparePos(p.Analysis.Fset, a.Pos, b.Pos) })
	return slices.CompactFunc(findings, func(a, b flow.Finding) bool { return a.Pos == b.Pos })
}

// Trace runs a tracer that heeds the ignore directives.
func Trace[D comparable](p *Pass, t flow.Tracer[D]) []flow.Finding {
	t.Ignored = p.Ignored
	return flow.Trace(p.Analysis, p.Program, t)
}
