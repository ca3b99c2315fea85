package partbits

import (
	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/sink"
	"github.com/partid/partid/internal/sqltext"
)

// stored is the use of a value as a column of an insert.
type stored struct{ Column sink.Column }

func (c checker) findColumns() []flow.Finding {
	return report.Trace(c.Pass, flow.Tracer[stored]{
		Uses: func(fn *flow.Function) []flow.Use[stored] {
			return sink.Uses(c.Inserts, fn, func(column sink.Column) stored { return stored{column} })
		},
		Judge: c.judgeColumn,
	})
}

func (c checker) judgeColumn(use *flow.Use[stored]) flow.Verdict {
	l := sink.Land(c.Inserts, use, use.Data.Column)
	s, isID := c.selectionOf(l.Value)
	room, isFloat := capacity(&l)
	switch {
	case l.Definition == nil:
		return flow.Verdict{Settled: !l.WaitsForTable && (!isID || l.Table == "")}
	case room == 0:
		return flow.Verdict{Settled: true}
	case !isID || !s.isWhole() || s.needs() <= room:
		return flow.Verdict{Settled: isID}
	}
	what := s.Name
	if field, ok := s.field(); ok && !s.isAll() {
		what += "'s " + field.Name
	}
	cost := "larger values are refused or clamped"
	if isFloat {
		cost = "neighbouring values are stored as one"
	}
	finding := use.Finding("%s has %d bits and the %s column %s holds %d, so %s; make it a BIGINT",
		what, s.needs(), l.Definition.Type, l.Column, room, cost)
	finding.Related, finding.Excusable = use.Related("the insert"), true
	return flow.Verdict{Finding: finding}
}

var integerBits = map[string]int{"TINYINT": 8, "SMALLINT": 16, "MEDIUMINT": 24, "INT": 32, "INTEGER": 32}

// capacity returns how many bits of a positive number the column holds exactly, or 0 if that is enough or not known.
func capacity(l *sink.Landing) (room int, isFloat bool) {
	if l.Definition == nil || l.Dialect == sqltext.OtherDialect {
		return 0, false
	}
	switch typ := l.Definition.Type; {
	case typ == "FLOAT" && l.Dialect == sqltext.MySQL, typ == "REAL" && l.Dialect == sqltext.PostgreSQL:
		return 24, true
	case typ == "FLOAT" || typ == "REAL" || typ == "DOUBLE":
		return 53, true
	case integerBits[typ] == 0 || l.Dialect == sqltext.SQLite: // all of SQLite's integers have 64 bits
		return 0, false
	case typ == "INTEGER" && l.Dialect == sqltext.UnknownDialect && !l.Definition.Unsigned: // as SQLite's users spell them
		return 0, false
	case l.Definition.Unsigned:
		return integerBits[typ], false
	default:
		return integerBits[typ] - 1, false
	}
}
