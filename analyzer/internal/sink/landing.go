package sink

import (
	"cmp"
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// Uses returns a use for each cell of each of a function's inserts. The data
// makes a check's own kind of use from a column; [Inserts.Land] reads the use back.
func Uses[D comparable](in *Inserts, fn *flow.Function, data func(Column) D) (uses []flow.Use[D]) {
	for _, insert := range in.In(fn) {
		for _, cell := range insert.Cells {
			if cell.Value.Op != term.OpText {
				uses = append(uses, UseOf(in, insert, cell, data(cell.Column)))
			}
		}
	}
	return uses
}

// UseOf returns the use of one cell of an insert.
func UseOf[D comparable](in *Inserts, insert Insert, cell Cell, data D) flow.Use[D] {
	return flow.Use[D]{
		Data: data, Value: in.prog.List(cell.Value, insert.mode, insert.text),
		Instr: insert.Instr, Span: insert.Span, Origin: insert.origin, Place: insert.place,
	}
}

// A Landing is a value and its column, with all that one function knows of them.
type Landing struct {
	Column
	Value *term.Term // with what is stored in fields put in

	// Definition is that of the column, or nil if it is not known.
	Definition *sqltext.Column
	// Waits says that a caller may yet tell the table or the value.
	Waits bool
	// WaitsForTable says that a caller may yet tell the table.
	WaitsForTable bool
}

// Land returns the landing of a use that [Uses] made.
func Land[D comparable](in *Inserts, use *flow.Use[D], column Column) Landing {
	parts, _ := use.Value.Items()
	if len(parts) != 3 {
		return Landing{Column: column, Value: term.Unknown}
	}
	value, mode, text := parts[0], parts[1], parts[2]
	l := Landing{Column: column, Value: in.prog.Resolve(use.Function, value), Waits: value.Has(term.OpInput)}
	if text != term.Zero {
		w := writer{prog: in.prog}
		if inserts := in.insertsIn(w.sql(in.prog.Resolve(use.Function, text))); len(inserts) == 1 {
			l.Table = inserts[0].Table
		}
		l.WaitsForTable = l.Table == "" && text.Has(term.OpInput)
	}
	l.KeepsZero = l.KeepsZero || in.database.keepsZero ||
		slices.ContainsFunc(in.prog.Resolve(use.Function, mode).Bare().Choices(), func(t *term.Term) bool { return t.Op == term.OpConst })

	driver := in.database.dialect(in.prog.IsTest(use.Pos))
	table := in.Table(use.Function, l.Table)
	if table == nil {
		l.Dialect = cmp.Or(l.Dialect, driver)
		return l
	}
	l.Dialect = cmp.Or(l.Dialect, table.Dialect, driver)
	i := l.Position
	if l.Name != "" {
		i = slices.IndexFunc(table.Columns, func(c sqltext.Column) bool { return c.Name == l.Name })
	}
	if 0 <= i && i < len(table.Columns) {
		l.Definition, l.Name = &table.Columns[i], table.Columns[i].Name
	}
	return l
}

// IsAutoIncrement reports whether the column is known to be one in which MySQL renumbers 0.
func (l *Landing) IsAutoIncrement() bool {
	if l.Definition == nil || !l.MayBeMySQL() {
		return false
	}
	return l.Definition.Auto == sqltext.AutoIncrement || l.Definition.Auto == sqltext.Serial && (l.Bound || l.Dialect == sqltext.MySQL)
}

// MayBeMySQL reports whether nothing shows the database to be of another kind.
func (l *Landing) MayBeMySQL() bool {
	return l.Dialect == sqltext.MySQL || l.Dialect == sqltext.UnknownDialect
}

// String names the column for a report.
func (c Column) String() string {
	switch {
	case c.Name == "" && c.Table == "":
		return "the table's first column"
	case c.Name == "":
		return "the first column of " + c.Table
	case c.Table == "":
		return c.Name
	}
	return c.Table + "." + c.Name
}
