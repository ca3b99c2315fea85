package idreuse

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/sink"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// keyed is the use of a value as a column that may be a table's automatic key.
type keyed struct{ Column sink.Column }

// unkeyed is an insert that leaves the key of a table to the database, or a cell that does so if its value is 0 or nil.
type unkeyed struct{ Column sink.Column }

// An autoColumn is an AUTO_INCREMENT column, and an insert into it.
type autoColumn struct {
	Column string
	IDType string // that the insert gives it, or "" if it gives none
	Place  string
	local  flow.Span
}

// tablesFact holds the inserts into AUTO_INCREMENT columns that a package and its imports make, one of each kind for each.
type tablesFact struct{ Inserts []autoColumn }

func (*tablesFact) AFact()         {}
func (*tablesFact) String() string { return "tables" }

// findMixed finds the AUTO_INCREMENT columns that get generated IDs from one insert and none from another.
func (c checker) findMixed() (findings []flow.Finding) {
	pass := c.Analysis
	var inserts []autoColumn
	note := func(span flow.Span, column, idType string) {
		if !c.IsTest(span.Pos) {
			inserts = append(inserts, autoColumn{column, idType, flow.PlaceIn(pass.Pkg, pass.Fset.Position(span.Pos)), span})
		}
	}
	findings = c.findKeyed(note)
	c.findUnkeyed(note)
	own := len(inserts)
	for _, pkg := range pass.Pkg.Imports() {
		if fact := new(tablesFact); pass.ImportPackageFact(pkg, fact) {
			inserts = append(inserts, fact.Inserts...)
		}
	}

	type kind struct {
		column string
		keyed  bool
	}
	first := map[kind]autoColumn{}
	fact := new(tablesFact)
	for _, insert := range inserts {
		if k := (kind{insert.Column, insert.IDType != ""}); first[k].Column == "" {
			first[k] = insert
			insert.local = flow.Span{}
			fact.Inserts = append(fact.Inserts, insert)
		}
	}
	if fact.Inserts != nil {
		pass.ExportPackageFact(fact)
	}
	for _, insert := range inserts[:own] {
		other := first[kind{insert.Column, insert.IDType == ""}]
		// The report stands at the insert without an ID, unless that is in another package.
		if other.Column != "" && (insert.IDType == "" || !other.local.Pos.IsValid() && first[kind{insert.Column, true}] == insert) {
			findings = append(findings, mixedFinding(insert, other))
		}
	}
	return findings
}

func mixedFinding(insert, other autoColumn) flow.Finding {
	finding := insert.local.Finding("AUTO_INCREMENT column %s gets a generated %s from one insert and no ID from another, "+
		"so MySQL hands out the generator's next ID; give every insert an ID, and drop AUTO_INCREMENT", insert.Column, insert.IDType+other.IDType)
	related := analysis.RelatedInformation{Pos: other.local.Pos, Message: "the other insert is here"}
	if !related.Pos.IsValid() {
		related = analysis.RelatedInformation{Pos: insert.local.Pos, Message: "the other insert is at " + other.Place}
	}
	finding.Related = []analysis.RelatedInformation{related}
	return *finding
}

// findKeyed notes the inserts of generated IDs. It reports those of an unset ID that an ORM leaves to the database.
func (c checker) findKeyed(note func(flow.Span, string, string)) []flow.Finding {
	return report.Trace(c.Pass, flow.Tracer[keyed]{
		Uses: func(fn *flow.Function) []flow.Use[keyed] {
			return sink.Uses(c.Inserts, fn, func(column sink.Column) keyed { return keyed{column} })
		},
		Judge: func(use *flow.Use[keyed]) flow.Verdict {
			l := sink.Land(c.Inserts, use, use.Data.Column)
			idType, unset := c.idIn(l.Value)
			switch {
			case unset && l.AutoKeyOf != "" && l.AutoKeyOf != "GORM":
				finding := use.Finding("the %s of this model is unset, and %s leaves the automatic key %s to the database, "+
					"whose number a generator may issue too; set the ID, and take the automatic key off the tag", idType.Name, l.AutoKeyOf, l.Column)
				finding.Related = use.Related("the insert")
				return flow.Verdict{Finding: finding}
			case idType == nil || unset || !l.IsAutoIncrement():
				return flow.Verdict{Settled: !l.IsAutoIncrement() && !l.WaitsForTable && l.AutoKeyOf == ""}
			case c.IsGenerated(use.Pos):
				return flow.Verdict{Open: true}
			}
			note(use.Span, l.String(), idType.Name)
			return flow.Verdict{Settled: l.AutoKeyOf == ""}
		},
	})
}

// idIn returns the type of the ID that t is, and whether it is certain to be unset.
func (c checker) idIn(t *term.Term) (idType *flow.IDType, unset bool) {
	for _, choice := range t.Bare().Choices() {
		if choice = choice.Bare(); choice.Op == term.OpAdd {
			choice = choice.X
		}
		if choice.Op == term.OpPacked {
			choice = choice.X
		}
		if choice.Op == term.OpID {
			return c.IDTypeOf(choice), choice == t && choice.X == term.Zero
		}
	}
	return nil, false
}

// findUnkeyed notes the inserts that leave an AUTO_INCREMENT column out, or send it a lone 0 or nil.
func (c checker) findUnkeyed(note func(flow.Span, string, string)) {
	report.Trace(c.Pass, flow.Tracer[unkeyed]{
		Uses: func(fn *flow.Function) []flow.Use[unkeyed] {
			uses := sink.Uses(c.Inserts, fn, func(column sink.Column) unkeyed { return unkeyed{column} })
			for _, insert := range c.Inserts.In(fn) {
				table := c.Inserts.Table(fn, insert.Table)
				if table == nil || insert.Table == "" || insert.Columns == nil {
					continue
				}
				for _, column := range table.Columns {
					if column.Auto != sqltext.NotAuto && !slices.Contains(insert.Columns, column.Name) {
						cell := sink.Cell{Table: insert.Table, Name: column.Name, Value: term.Zero}
						uses = append(uses, sink.UseOf(c.Inserts, insert, cell, unkeyed{cell.Column}))
					}
				}
			}
			return uses
		},
		Judge: func(use *flow.Use[unkeyed]) flow.Verdict {
			l := sink.Land(c.Inserts, use, use.Data.Column)
			switch n, isConst := l.Value.Int(); {
			case !l.IsAutoIncrement() || !isConst || n != 0 || l.Value.S != "" || l.KeepsZero && l.Value != term.Zero && !l.DropsZero:
				return flow.Verdict{Settled: !l.IsAutoIncrement() && !l.WaitsForTable}
			case c.IsGenerated(use.Pos):
				return flow.Verdict{Open: true}
			}
			note(use.Span, l.String(), "")
			return flow.Verdict{Settled: true}
		},
	})
}
