package sqltext

import (
	"cmp"
	"slices"
)

// An alteration is a table part way through ALTER TABLE.
// It passes over columns that it does not know: a routine may have added them.
type alteration struct {
	Table
	renamed *name
	before  []string // for each column, its name before the statement, or "" once it is redefined
	spelt   Dialect  // what the clauses so far prove
}

// alter runs ALTER TABLE, from the words after those two.
func (sc *script) alter(ts tokens) *SyntaxError {
	ts.accept("if exists")
	var a alteration
	if ts.at(0).is("only") && !ts.at(1).is("add", "drop", "alter", "rename", "modify", "change") {
		ts.pop()
		a.spelt = PostgreSQL
	}
	n, err := sc.tableName(&ts)
	if err != nil {
		return err
	}
	ts.acceptAny("*", "nowait")
	// The clauses run first on no table, to find their mistakes and their dialect.
	clauses := ts.list()
	for _, clause := range clauses {
		if !a.apply(clause) {
			return sc.errorAt(clause.at(0), "cannot read this change to table %s", n.base)
		}
	}
	dialect := sc.dialect(a.spelt)
	def := sc.find(n, dialect)
	if def == nil {
		return nil
	}
	def.Dialect = cmp.Or(def.Dialect, dialect)
	a.Table, a.before = def.Table, nil
	for _, c := range def.Columns {
		a.before = append(a.before, c.Name)
	}
	for _, clause := range clauses {
		a.apply(clause)
	}
	def.Columns = a.Columns
	if a.renamed != nil {
		sc.rename(def, *a.renamed)
	}
	return nil
}

// apply runs one clause, and reports whether it could read it.
// Clauses about anything but columns and the table's name change nothing.
func (a *alteration) apply(ts tokens) bool {
	switch {
	case ts.accept("add"):
		return a.add(ts)
	case ts.accept("drop"):
		return a.drop(ts)
	case ts.accept("modify"):
		skipColumnKeyword(&ts)
		if ts.at(0).isParens() { // Oracle
			return true
		}
		column := ts
		old, _ := column.name()
		return a.replace(old.base, ts)
	case ts.accept("change"):
		skipColumnKeyword(&ts)
		a.spelt = cmp.Or(a.spelt, MySQL)
		old, _ := ts.name()
		return a.replace(old.base, ts)
	case ts.accept("rename"):
		return a.rename(ts)
	case ts.accept("alter"):
		return a.alterColumn(ts)
	}
	return true
}

func skipColumnKeyword(ts *tokens) bool {
	found := ts.accept("column")
	ts.acceptAny("if exists", "if not exists")
	return found
}

func (a *alteration) add(ts tokens) bool {
	if !skipColumnKeyword(&ts) && (isConstraint(ts) || ts.acceptAny("partition", "system versioning")) {
		return true
	}
	defs := []tokens{ts}
	if ts.at(0).isParens() {
		defs = slices.DeleteFunc(ts[0].inner.list(), isConstraint)
	}
	for _, def := range defs {
		c, ok := a.readColumn(def)
		if !ok {
			return false
		}
		if a.index(c.Name) < 0 {
			a.place(c, len(a.Columns), def)
		}
	}
	return true
}

// replace gives column old the definition def.
func (a *alteration) replace(old string, def tokens) bool {
	c, ok := a.readColumn(def)
	if i := a.original(old); ok && i >= 0 {
		a.remove(i)
		a.place(c, i, def)
	} else if ok && a.index(c.Name) < 0 {
		a.place(c, len(a.Columns), def)
	}
	return ok
}

// original returns the index of the column that had a name before this
// statement, or else has it now. One statement may swap two names.
func (a *alteration) original(column string) int {
	if i := slices.Index(a.before, column); i >= 0 && column != "" {
		return i
	}
	return a.index(column)
}

func (a *alteration) remove(i int) {
	a.Columns, a.before = slices.Delete(a.Columns, i, i+1), slices.Delete(a.before, i, i+1)
}

func (a *alteration) readColumn(def tokens) (Column, bool) {
	a.spelt = cmp.Or(a.spelt, tableDialect([]tokens{def}, nil))
	return readColumn(def)
}

// place inserts c at i, unless its definition ends in FIRST or AFTER.
func (a *alteration) place(c Column, i int, def tokens) {
	if n := len(def); n > 2 && def[n-2].is("after") {
		last := def[n-1:]
		if after, _ := last.name(); a.index(after.base) >= 0 {
			i = a.index(after.base) + 1
		}
	} else if n > 2 && def[n-1].is("first") {
		i = 0
	}
	a.Columns, a.before = slices.Insert(a.Columns, i, c), slices.Insert(a.before, i, "")
}

func (a *alteration) drop(ts tokens) bool {
	if !skipColumnKeyword(&ts) && len(ts) > 1 && !ts[1].is("cascade", "restrict") {
		return true // DROP INDEX x, DROP PRIMARY KEY and their like
	}
	n, ok := ts.name()
	if i := a.original(n.base); ok && i >= 0 {
		a.remove(i)
	}
	return ok || ts.at(0).isParens()
}

func (a *alteration) rename(ts tokens) bool {
	if ts.at(0).is("index", "key", "constraint") && !ts.at(1).is("to") {
		return true
	}
	toTable := ts.acceptAny("to", "as")
	skipColumnKeyword(&ts)
	first, ok := ts.name()
	if toTable || len(ts) == 0 {
		a.renamed = &first
		return ok
	}
	hasTo := ts.accept("to")
	to, ok := ts.name()
	if i := a.original(first.base); i >= 0 {
		a.Columns[i].Name = to.base
	}
	return hasTo && ok
}

// alterColumn runs ALTER COLUMN, as PostgreSQL has it.
func (a *alteration) alterColumn(ts tokens) bool {
	skipColumnKeyword(&ts)
	n, ok := ts.name()
	c := new(Column)
	if i := a.index(n.base); i >= 0 {
		c = &a.Columns[i]
	}
	switch {
	case ts.acceptAny("type", "set data type"):
		a.spelt = cmp.Or(a.spelt, PostgreSQL)
		*c = c.in(PostgreSQL)
		c.Type = readType(ts.until("using")).Type
	case ts.acceptAny("add generated", "set default nextval"):
		a.spelt = cmp.Or(a.spelt, PostgreSQL)
		*c = c.in(PostgreSQL)
		c.Auto = Identity
	case ts.acceptAny("drop identity", "drop default") && a.Dialect == PostgreSQL:
		*c = c.withoutAuto(PostgreSQL)
	}
	return ok
}
