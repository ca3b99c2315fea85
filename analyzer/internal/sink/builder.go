package sink

import (
	"cmp"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// calls returns the argument lists of the calls to the named methods that went into a builder.
func (r *resolver) calls(w *writer, builder *term.Term, methods ...string) (calls []list) {
	for _, method := range methods {
		known := term.Zero
		for _, part := range r.prog.Select(builder, r.prog.Field(method)).Bare().Parts() {
			if part.Bare().Op != term.OpSelect { // what the builder came with is not in view
				known = r.prog.Concat(known, part)
			}
		}
		for _, args := range w.list(known).items {
			calls = append(calls, w.list(args))
		}
	}
	return calls
}

// names returns the table or column names that the calls were given, with "" for any that is unknown.
func (r *resolver) names(calls []list) (names []string) {
	for _, call := range calls {
		for _, item := range call.items {
			w := writer{prog: r.prog}
			text := w.sql(r.prog.Resolve(r.fn, item))
			for name := range strings.SplitSeq(text, ",") {
				if len(w.holes) > 0 {
					name = ""
				}
				names = append(names, plainName(name))
			}
		}
		if call.rest != nil {
			names = append(names, "")
		}
	}
	return names
}

// plainName returns a name in lower case, without its quotes, schema or alias.
func plainName(name string) string {
	name, _, _ = strings.Cut(strings.TrimSpace(name), " ")
	return strings.ToLower(strings.Trim(name[strings.LastIndexByte(name, '.')+1:], "`\""))
}

func last(names []string) string { return append([]string{""}, names...)[len(names)] }

func (r *resolver) squirrel(raw *term.Term) {
	builder := r.prog.Resolve(r.fn, raw)
	w := &writer{prog: r.prog}
	table := r.names(r.calls(w, builder, "Insert", "Replace", "Into"))
	columns := r.names(r.calls(w, builder, "Columns"))
	rows := r.calls(w, builder, "Values")
	if r.isParameter(raw) && (table == nil || slices.Contains(columns, "") ||
		slices.ContainsFunc(rows, func(row list) bool { return row.rest != nil && row.rest.Has(term.OpInput) })) {
		r.waits = true
		return
	}

	var column Column
	for _, format := range r.calls(w, builder, "PlaceholderFormat") {
		switch r.prog.Any(format.items...).Name() {
		case "Question":
		case "Dollar":
			column.Dialect = sqltext.PostgreSQL
		default:
			column.Dialect = sqltext.OtherDialect
		}
	}
	for _, suffix := range r.calls(w, builder, "Suffix") {
		for _, text := range suffix.items {
			if strings.Contains(strings.ToUpper(text.S), "ON CONFLICT") {
				column.Dialect = cmp.Or(column.Dialect, sqltext.OtherDialect)
			}
		}
	}

	var rs rowSet
	for _, row := range rows {
		for i, value := range row.items {
			if column.Position = i; columns != nil {
				if i >= len(columns) || columns[i] == "" {
					break
				}
				column.Name = columns[i]
			}
			rs.put(column, value)
		}
	}
	for _, call := range r.calls(w, builder, "SetMap") {
		for _, entries := range call.items {
			columns = r.putEntries(&rs, column, entries)
		}
	}
	r.finish(Insert{Table: last(table)}, columns, &rs)
}

// putEntries puts the entries of a map from column to value into rs, and returns the columns.
func (r *resolver) putEntries(rs *rowSet, column Column, entries *term.Term) (columns []string) {
	for _, key := range r.prog.Keys(entries).Choices() {
		if key.Op != term.OpText {
			r.waits = r.waits || key.Has(term.OpInput)
			columns = append(columns, "")
		} else if column.Name = plainName(key.S); !slices.Contains(columns, column.Name) {
			columns = append(columns, column.Name)
			rs.put(column, r.prog.Select(entries, key))
		}
	}
	return columns
}
