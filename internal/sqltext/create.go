package sqltext

import (
	"cmp"
	"slices"
)

// create runs CREATE TABLE, from the words after those two.
func (sc *script) create(ts tokens) *SyntaxError {
	ifNotExists := ts.accept("if not exists")
	if ts.at(0).kind == hole && (ts.at(1).kind == word || ts.at(1).kind == quoted) && !ts.at(1).glued && ts.at(2).isParens() {
		ts.pop() // such as IF NOT EXISTS
	}
	n, err := sc.tableName(&ts)
	if err != nil || n.base == "" {
		return err
	}
	if ts.accept("on cluster") { // ClickHouse
		ts.name()
	}
	var body token
	if t := ts.at(0); t.isParens() && !t.inner.at(0).is("select", "with") {
		body = ts.pop()
	}
	items := body.inner.list()
	options := ts.until("as", "select", "with recursive")
	def := &definition{Name: n.base, schema: n.schema, pinned: sc.st.pinned}
	def.Dialect = tableDialect(items, options)

	switch i := options.index("inherits ("); {
	case options.acceptAny("like", "partition of"):
		source := sc.source(options, def.Dialect)
		if source == nil {
			return nil // as unknown as the table it copies
		}
		def.copyColumns(source, true)
	case i < len(options):
		for _, parent := range options[i+1].inner.list() {
			def.copyColumns(sc.source(parent, def.Dialect), true)
		}
	case body.kind == noToken && len(ts) == 0 && !options.at(0).isParens():
		if options.hasHole() || options.at(0).is("of", "clone") {
			return nil
		}
		return sc.errorAt(options.at(0), "the columns of table %s are missing", n.base)
	}
	if err := sc.addColumns(def, body, items); err != nil {
		return err
	}
	if i := def.index(soleIntegerKey(items)); i >= 0 && !options.has("without rowid") {
		def.Columns[i].Auto = cmp.Or(def.Columns[i].Auto, integerKey)
	}
	if ts.accept("as"); len(ts) == 0 && options.at(0).isParens() {
		ts = options
	}
	sc.addSelected(def, ts)

	if def.Dialect == UnknownDialect && sc.st.backticks && slices.ContainsFunc(def.Columns, func(c Column) bool { return c.Auto == Serial }) {
		def.Dialect = MySQL // PostgreSQL has no backticks
	}
	def.Dialect = sc.dialect(def.Dialect)
	if !ifNotExists || sc.find(n, def.Dialect) == nil {
		sc.add(def)
	}
	return nil
}

// addColumns adds the columns among the items of body.
func (sc *script) addColumns(def *definition, body token, items []tokens) *SyntaxError {
	inherited := Table{Columns: def.Columns}
	for _, item := range items {
		switch {
		case len(item) == 0:
			return sc.errorAt(body, "table %s has a comma too many", def.Name)
		case item.accept("like"):
			// MySQL copies everything, and PostgreSQL what it is asked to.
			source := sc.source(item, def.Dialect)
			def.copyColumns(source, source != nil && source.Dialect != PostgreSQL || item.has("including all", "including identity", "including defaults"))
		case isConstraint(item):
		default:
			c, ok := readColumn(item)
			if !ok {
				return sc.errorAt(item[0], "cannot read this column of table %s", def.Name)
			}
			if inherited.index(c.Name) < 0 {
				def.Columns = append(def.Columns, c)
			}
		}
	}
	return nil
}

// soleIntegerKey returns the column that is both spelt INTEGER and the whole primary key, or "".
func soleIntegerKey(items []tokens) string {
	var key name
	var integers []string
	for _, item := range items {
		if isConstraint(item) {
			if item.until("primary key ("); len(item.at(2).inner.list()) == 1 {
				key, _ = item[2].inner.name()
			}
		} else if n, _ := item.name(); item.at(0).is("integer") {
			integers = append(integers, n.base)
			if item.has("primary key") {
				key = n
			}
		}
	}
	if !slices.Contains(integers, key.base) {
		return ""
	}
	return key.base
}

// source returns the table that ts names, or nil if it is unknown.
func (sc *script) source(ts tokens, d Dialect) *definition {
	n, _ := sc.tableName(&ts)
	return sc.find(n, d)
}

// copyColumns gives def the columns of source, which may be nil.
func (def *definition) copyColumns(source *definition, withAuto bool) {
	if source == nil {
		return
	}
	def.Dialect = cmp.Or(def.Dialect, source.Dialect)
	for _, c := range source.Columns {
		if def.index(c.Name) < 0 {
			if !withAuto {
				c = c.withoutAuto(source.Dialect)
			}
			def.Columns = append(def.Columns, c)
		}
	}
}

func (c Column) withoutAuto(d Dialect) Column {
	if c = c.in(d); c.Auto == Serial {
		c.Type = ""
	}
	c.Auto = NotAuto
	return c
}

// addSelected adds the columns of CREATE TABLE ... AS SELECT, which no database numbers.
func (sc *script) addSelected(def *definition, ts tokens) {
	if ts.at(0).isParens() {
		ts = ts[0].inner
	}
	if ts.accept("table") {
		def.copyColumns(sc.source(ts, def.Dialect), false)
		return
	}
	ts.until("select")
	ts.acceptAny("select distinct", "select")
	items := ts.until(selectEnds...).list()
	ts.accept("from")
	var source definition
	if !ts.has("join", ",") {
		source.copyColumns(sc.source(ts, def.Dialect), false)
	}
	for _, item := range items {
		columns := source.Columns
		if !isStar(item) {
			last := item[max(len(item)-1, 0):]
			alias, _ := last.name()
			columns = []Column{{Name: alias.base}}
			if n, _ := item.name(); source.index(n.base) >= 0 && (len(item) == 0 || item[0].is("as")) {
				columns[0] = source.Columns[source.index(n.base)]
				columns[0].Name = alias.base
			}
		}
		for _, c := range columns {
			if def.index(c.Name) < 0 {
				def.Columns = append(def.Columns, c)
			}
		}
	}
}
