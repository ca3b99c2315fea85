// Package analyzer gathers partid's checks, for a driver such as go vet, gopls or golangci-lint.
package analyzer

import (
	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/idreuse"
	"github.com/partid/partid/analyzer/partbits"
	"github.com/partid/partid/analyzer/zeroinsert"
)

// All returns the checks: zeroinsert, partbits and idreuse.
func All() []*analysis.Analyzer {
	return []*analysis.Analyzer{zeroinsert.Analyzer, partbits.Analyzer, idreuse.Analyzer}
}
