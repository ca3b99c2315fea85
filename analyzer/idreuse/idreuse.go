// Package idreuse reports generators that issue the same IDs twice, and tables
// that issue a generator's IDs. Its page is the analyzer's Doc.
//
// Each rule is a file with a kind of use, the uses that a function makes, and a
// judge. To add one, add its fact and its function below.
package idreuse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
)

// Analyzer is the idreuse check.
var Analyzer = report.NewCheck("idreuse", find,
	new(flow.Pending[made]), new(flow.Pending[drawn]), new(flow.Pending[keyed]), new(flow.Pending[unkeyed]), new(tablesFact))

type checker struct{ *report.Pass }

func find(p *report.Pass) []flow.Finding {
	if !p.Relevant {
		return nil
	}
	c := checker{p}
	// Tests make the same generator again on purpose.
	return slices.DeleteFunc(slices.Concat(c.findRemade(), c.findServed(), c.findMixed(), c.findEntKeys()), func(f flow.Finding) bool {
		return p.IsTest(f.Pos)
	})
}

// constantPartition returns the partition of a generator in words, such as "partition 3", if it is constant.
func constantPartition(idType *flow.IDType, partitions *term.Term) (string, bool) {
	values, _ := partitions.Items()
	fields := idType.Partitions()
	if len(values) != len(fields) {
		return "", false
	}
	words := make([]string, len(fields))
	for i, value := range values {
		n, ok := value.Int()
		if !ok {
			return "", false
		}
		words[i] = fields[i].Name + " " + strconv.FormatInt(n, 10)
	}
	return strings.Join(words, ", "), true
}

// claimConstructor returns the name of the type's Claim constructor.
func claimConstructor(idType *flow.IDType) string {
	first := idType.Name[:1]
	if upper := strings.ToUpper(first); upper != first {
		return "claim" + upper + idType.Name[1:] + "Generator"
	}
	return "Claim" + idType.Name + "Generator"
}
