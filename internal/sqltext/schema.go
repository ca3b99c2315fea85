package sqltext

import (
	"cmp"
	"io"
	"maps"
	"slices"
)

// A Schema is the tables that a series of DDL statements leaves. Its zero value is empty.
type Schema struct {
	tables map[string][]*definition // by name, oldest first
	proven map[Dialect]bool         // the dialects that its statements have proved
}

// A definition is a table in one schema of one dialect. A program
// may have the same name in several, and an insert rarely says which it means.
type definition struct {
	Table
	schema string
	pinned bool // its dialect was stated outright
}

// Apply runs the CREATE, ALTER, RENAME and DROP statements of ddl that concern
// tables, in order. It passes over other statements, the bodies of routines,
// the down steps of migrations, and tables whose name has a hole.
// A statement that it cannot read changes nothing; it goes on to the
// next, and returns a [*SyntaxError] for the first.
func (s *Schema) Apply(ddl string) error {
	if !containsFold(ddl, "table") {
		return nil
	}
	return s.run(splitString(ddl))
}

// ApplyFrom is like Apply for a stream, such as a dump, which it never holds in memory.
func (s *Schema) ApplyFrom(r io.Reader) error {
	return s.run(splitStream(r))
}

// Tables returns the tables, sorted by name. If the statements prove just one
// dialect, all the tables have it. Where one name has several definitions,
// MySQL's prevail, since only it renumbers 0, and what those disagree on is left out.
func (s *Schema) Tables() []Table {
	var common Dialect
	if len(s.proven) == 1 {
		common = slices.Collect(maps.Keys(s.proven))[0]
	}
	var tables []Table
	for _, name := range slices.Sorted(maps.Keys(s.tables)) {
		var merged Table
		for i, def := range s.tables[name] {
			t := Table{Name: name, Dialect: def.Dialect}
			if !def.pinned {
				t.Dialect = cmp.Or(t.Dialect, common)
			}
			for _, c := range def.Columns {
				t.Columns = append(t.Columns, c.in(t.Dialect))
			}
			if i == 0 || t.Dialect == MySQL && merged.Dialect != MySQL {
				merged = t
			} else if t.Dialect == merged.Dialect {
				merged.keepAgreement(t)
			}
		}
		tables = append(tables, merged)
	}
	return tables
}

// keepAgreement forgets what other says differently about a column.
func (t *Table) keepAgreement(other Table) {
	for _, c := range other.Columns {
		i := t.index(c.Name)
		if i < 0 {
			t.Columns = append(t.Columns, c)
			continue
		}
		own := &t.Columns[i]
		if own.Type != c.Type || own.Unsigned != c.Unsigned {
			own.Type, own.Unsigned = "", false
		}
		if own.Auto != c.Auto {
			own.Auto = NotAuto
		}
	}
}

// find returns the newest table that n can mean in dialect d, or nil.
func (s *Schema) find(n name, d Dialect) *definition {
	for _, def := range slices.Backward(s.tables[n.base]) {
		if agree(def.schema, n.schema) && agree(def.Dialect, d) {
			return def
		}
	}
	return nil
}

// agree reports whether a and b are equal, or either is unknown.
func agree[T comparable](a, b T) bool {
	var unknown T
	return a == b || a == unknown || b == unknown
}

// add adds def, in the place of any table that it could be taken for.
func (s *Schema) add(def *definition) {
	s.remove(s.find(name{def.schema, def.Name}, def.Dialect))
	if s.tables == nil {
		s.tables = map[string][]*definition{}
	}
	if def.Name != "" {
		s.tables[def.Name] = append(s.tables[def.Name], def)
	}
}

// remove removes def, unless it is nil.
func (s *Schema) remove(def *definition) {
	if def == nil {
		return
	}
	s.tables[def.Name] = slices.DeleteFunc(s.tables[def.Name], func(d *definition) bool { return d == def })
	if len(s.tables[def.Name]) == 0 {
		delete(s.tables, def.Name)
	}
}

func (s *Schema) rename(def *definition, to name) {
	s.remove(def)
	def.Name, def.schema = to.base, cmp.Or(to.schema, def.schema)
	s.add(def)
}

func (s *Schema) prove(d Dialect) {
	if d == UnknownDialect {
		return
	}
	if s.proven == nil {
		s.proven = map[Dialect]bool{}
	}
	s.proven[d] = true
}
