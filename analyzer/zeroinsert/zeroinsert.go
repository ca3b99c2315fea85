// Package zeroinsert reports an ID series that starts at 0 and reaches an
// insert that would renumber it. Its page is the analyzer's Doc.
package zeroinsert

import (
	"cmp"
	"fmt"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/sink"
	"github.com/partid/partid/internal/sqltext"
)

// Analyzer is the zeroinsert check.
var Analyzer = report.NewCheck("zeroinsert", find, new(flow.Pending[inserted]))

// inserted is the use of a value as a column of an insert.
type inserted struct{ Column sink.Column }

func find(p *report.Pass) []flow.Finding {
	return report.Trace(p, flow.Tracer[inserted]{
		Uses: func(fn *flow.Function) []flow.Use[inserted] {
			return sink.Uses(p.Inserts, fn, func(c sink.Column) inserted { return inserted{c} })
		},
		Judge: func(use *flow.Use[inserted]) flow.Verdict { return judge(p, use) },
	})
}

func judge(p *report.Pass, use *flow.Use[inserted]) flow.Verdict {
	l := sink.Land(p.Inserts, use, use.Data.Column)
	use.Data.Column.KeepsZero = l.KeepsZero
	for _, s := range (seriesFinder{p.Program}).starts(l.Value) {
		if s.first != 0 || s.source == nil {
			continue
		}
		cost := consequence(&l, s.idType != nil)
		if cost == "" {
			continue
		}
		name, pos := s.describe(p.Program, use.Function)
		finding := use.Finding("%s may be 0, and %s; %s", fmt.Sprintf(cmp.Or(s.spelling, "%s"), name), cost, s.remedy())
		finding.Source, finding.Excusable = pos, true
		if pos.IsValid() && !p.IsGenerated(pos) {
			finding.Related = []analysis.RelatedInformation{{Pos: pos, Message: name + " comes from here"}}
		}
		finding.Related = append(finding.Related, use.Related("the insert")...)
		return flow.Verdict{Finding: finding}
	}
	// A caller may know the table too, but only a column that can be the key is worth asking about.
	harmless := consequence(&l, true) == "" && (l.Definition != nil || l.BesideID || l.KeepsZero || !l.MayBeMySQL())
	return flow.Verdict{Settled: harmless && !l.WaitsForTable || !l.Waits && !l.WaitsForTable && !l.Value.Has(seriesOps...)}
}

// consequence says what becomes of a 0 in the column, or "" if it is kept or there is too much doubt.
func consequence(l *sink.Landing, typed bool) string {
	known := l.Definition != nil
	switch {
	case l.DropsZero:
		return fmt.Sprintf("%s takes 0 in the automatic key %s for no key, so the database numbers the row", l.AutoKeyOf, l.Column)
	case l.NullIfZero:
		if !typed || known && l.Definition.Auto == sqltext.NotAuto || !known && l.BesideID {
			return ""
		}
		return fmt.Sprintf("NULLIF turns 0 into a request for a fresh key in %s", l.Column)
	case l.KeepsZero || !l.MayBeMySQL():
		return ""
	case l.IsAutoIncrement():
		return fmt.Sprintf("MySQL renumbers 0 in AUTO_INCREMENT column %s", l.Column)
	case known || l.PlainKey || l.BesideID:
		return ""
	case l.Name == "id" || typed && (l.Name != "" || l.Position == 0):
		return fmt.Sprintf("MySQL renumbers 0 if %s is AUTO_INCREMENT", l.Column)
	}
	return ""
}

func (s start) remedy() string {
	switch {
	case s.idType == nil:
		return "count from 1"
	case s.lowered:
		return "do not subtract 1 from a value of " + s.idType.Name
	}
	return fmt.Sprintf("generate %s with -start 1, or add 1 where the ID is made", s.idType.Name)
}

func (s start) describe(p *flow.Program, fn *flow.Function) (string, token.Pos) {
	name, pos := p.Describe(fn, s.source)
	if s.idType == nil {
		name = cmp.Or(name, "the first key")
	} else if name == "" {
		name = "this " + s.idType.Name
	}
	return name, pos
}
