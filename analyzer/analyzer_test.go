package analyzer_test

import (
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/partid/partid/analyzer"
)

// allChecks runs the checks as one, so that a fixture of one check is a quiet case for the others.
func allChecks() *analysis.Analyzer {
	all := &analysis.Analyzer{Name: "all", Doc: "every check"}
	for _, check := range analyzer.All() {
		all.Requires = append(all.Requires, check.Requires...)
	}
	all.Run = func(pass *analysis.Pass) (any, error) {
		for _, check := range analyzer.All() {
			if _, err := check.Run(pass); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	return all
}

func TestFixtures(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), allChecks(), "./...")
}
