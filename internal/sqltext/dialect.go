package sqltext

import (
	"slices"
	"strings"
)

// insertDialect returns what the spelling of an insert proves.
func insertDialect(ts tokens) Dialect {
	switch {
	case ts.at(1).is("or"), ts.uses("?1"):
		return SQLite
	case ts.at(1).is("ignore", "low_priority", "high_priority", "delayed"), ts.has("on duplicate key", "values row"):
		return MySQL
	case ts.has("on conflict") && ts.uses("?"):
		return SQLite
	case ts.has("on conflict", "overriding system", "overriding user"), ts.uses("$1", "::"):
		return PostgreSQL
	case ts.has("output inserted", "using ttl", "using timestamp", "( if not exists"), ts.uses("@1", ":1"):
		return OtherDialect
	}
	return UnknownDialect
}

// uses reports whether ts, or a group in it, has one of these symbols or styles of placeholder.
func (ts tokens) uses(texts ...string) bool {
	_, found := ts.find(func(t token) bool {
		return (t.kind == placeholder || t.kind == symbol) && slices.Contains(texts, t.text)
	})
	return found
}

// A clue is a spelling that only one dialect has, in the place where it has it.
// A column may well be named engine, jsonb or strict.
type clue struct {
	dialect    Dialect
	types      []string // of a column
	attributes []string // after a column's name
	options    []string // after a table's columns
}

// clues has the surest first, since SQLite accepts any word as a type.
var clues = []clue{
	{dialect: MySQL, attributes: []string{"auto_increment", "auto_random", "serial default value"}},
	{dialect: SQLite, attributes: []string{"autoincrement"}, options: []string{"without rowid", "strict"}},
	{
		dialect: OtherDialect,
		types:   []string{"varchar2", "uniqueidentifier", "datetime2", "lowcardinality", "nullable", "frozen", "timeuuid", "uint64"},
		options: []string{"stored as", "partitioned by", "with clustering"},
	},
	{
		dialect:    MySQL,
		attributes: []string{"on update current_timestamp", "character set"},
		options:    []string{"engine", "charset", "character set", "auto_increment", "collate"},
	},
	{
		dialect:    PostgreSQL,
		types:      []string{"smallserial", "bigserial", "serial2", "serial4", "serial8", "timestamptz", "jsonb", "bytea", "tsvector"},
		attributes: []string{"::", "[", "as identity", "default nextval", "time zone"},
		options:    []string{"inherits", "partition of"},
	},
	{dialect: OtherDialect, attributes: []string{"identity"}},
	{dialect: MySQL, types: []string{"mediumtext", "longtext", "enum"}, attributes: []string{"unsigned"}},
}

// tableDialect returns what the definitions of a table's columns and indexes, and its options, prove.
func tableDialect(definitions []tokens, options tokens) Dialect {
	if engine := options[options.index("engine"):]; len(engine) > 0 {
		engine.acceptAny("engine =", "engine")
		if strings.HasSuffix(engine.at(0).text, "mergetree") { // ClickHouse
			return OtherDialect
		}
	}
	for _, c := range clues {
		if options.has(c.options...) {
			return c.dialect
		}
		for _, def := range definitions {
			if isConstraint(def) {
				continue
			}
			def.name()
			if def = withoutReferences(def); def.at(0).is(c.types...) || def.has(c.attributes...) {
				return c.dialect
			}
		}
	}
	if slices.ContainsFunc(definitions, func(def tokens) bool {
		return isConstraint(def) && def.acceptAny("key", "unique key", "fulltext")
	}) {
		return MySQL
	}
	return UnknownDialect
}

// withoutReferences drops the names in a column's attributes, which could pass for keywords.
func withoutReferences(ts tokens) tokens {
	var out tokens
	for ts.has("references", "constraint", "after") {
		out = append(out, ts.until("references", "constraint", "after")...)
		ts.pop()
		ts.name()
	}
	if out == nil {
		return ts
	}
	return append(out, ts...)
}
