package sink

import (
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

func (in *Inserts) insertsIn(text string) []sqltext.Insert {
	inserts, ok := in.read[text]
	if !ok {
		inserts = sqltext.Inserts(text)
		in.read[text] = inserts
	}
	return inserts
}

// spread resolves a call whose one list holds the statement and its arguments.
func (r *resolver) spread(args *term.Term) {
	parts := args.Parts()
	if len(parts) == 0 || parts[0].Op != term.OpItem {
		r.waits = args.Has(term.OpInput)
		return
	}
	rest := term.Zero
	for _, part := range parts[1:] {
		rest = r.prog.Concat(rest, part)
	}
	r.statement(parts[0].X, rest, term.Unknown)
}

var otherStatement = regexp.MustCompile(`(?i)^\s*(select|update|delete|create|alter|drop|set|show|pragma)\b`)

// statement resolves a statement and its arguments, and returns the handle that runs it.
func (r *resolver) statement(raw, args, handle *term.Term) *term.Term {
	statement := r.prog.Resolve(r.fn, raw)
	if prepared := statement.Bare(); prepared.Op == term.OpPrepared && (handle == raw || prepared.Y != handle) {
		handle = r.prog.Any(prepared.Y, handle)
	}
	// A slice that the receiver gathers is known from its appends, if these say anything.
	if gathered := r.prog.Resolve(r.fn, args); !args.Has(term.OpItem) && gathered.Op != term.OpUsually && gathered.Has(term.OpID, term.OpCounter) {
		args = gathered
	}
	type reading struct {
		sqltext.Insert
		writer *writer
	}
	var readings []reading
	for variant, variants := 0, 1; variant < min(variants, maxVariants); variant++ {
		w := &writer{prog: r.prog, variant: variant}
		text := w.sql(statement)
		inserts := r.insertsIn(text)
		if inserts == nil && len(w.holes) > 0 && raw.Has(term.OpInput) && !otherStatement.MatchString(text) {
			r.waits = true
		}
		for _, insert := range inserts {
			readings = append(readings, reading{insert, w})
		}
		variants = max(variants, w.variants)
	}
	// The way on which a loop writes no rows is no statement, and shows no dialect.
	hasRows := slices.ContainsFunc(readings, func(one reading) bool { return len(one.Rows) > 0 })
	for _, one := range readings {
		if !hasRows || len(one.Rows) > 0 || len(one.writer.holes) > 0 {
			r.bind(one.Insert, one.writer, args, raw)
		}
	}
	// One way that is an insert is enough to go on.
	r.waits = r.waits && (r.inserts == nil || r.isParameter(raw) || args.Has(term.OpInput) && !args.Has(term.OpItem))
	return handle
}

// bind matches the cells of an insert with the arguments and the holes of its text.
func (r *resolver) bind(insert sqltext.Insert, w *writer, args, raw *term.Term) {
	vague := slices.Contains(insert.Columns, "") || insert.Open && len(insert.Rows) == 0
	if vague && r.isParameter(raw) && slices.ContainsFunc(w.holes, r.isTextParameter) {
		r.waits = true
		return
	}
	rows, batch := completeRows(insert), w.repeats || insert.Open
	var list list
	if r.call.Style != library.Named {
		list = w.list(args)
	}
	var rs rowSet
	place := func(position int, cell sqltext.Cell, value *term.Term) {
		column := Column{Position: position, Dialect: insert.Dialect, NullIfZero: cell.NullIfZero}
		column.Bound = cell.Kind == sqltext.Arg && !r.call.Rewritten
		if insert.Columns != nil {
			// A hole may stand for any number of columns.
			if position >= len(insert.Columns) || slices.Contains(insert.Columns[:position+1], "") {
				return
			}
			column.Name = insert.Columns[position]
		}
		rs.put(column, r.prog.Add(value, r.prog.Const(cell.Add)))
	}
	for i, row := range rows {
		for position, cell := range row {
			switch cell.Kind {
			case sqltext.Number:
				place(position, cell, r.prog.Const(cell.Value))
			case sqltext.Default:
				place(position, cell, term.Zero)
			case sqltext.Unknown:
				if cell.Index < len(w.holes) {
					place(position, cell, w.holes[cell.Index])
				}
			case sqltext.Named:
				place(position, cell, r.named(args, list, cell.Name))
			case sqltext.Arg:
				stride := 0
				if batch && i == len(rows)-1 {
					stride = countArgs(row)
				}
				values := list.at(cell.Index, stride)
				r.waits = r.waits || values == nil && list.rest != nil && list.rest.Has(term.OpInput) && len(list.items) == 0
				for _, value := range values {
					place(position, cell, value)
				}
			}
		}
	}
	found := Insert{Table: insert.Table}
	if insert.Table == "" && raw.Has(term.OpInput) {
		found.text = raw
	}
	r.finish(found, insert.Columns, &rs)
}

// isTextParameter reports whether a hole is a parameter itself, and not a number that is worked out from one.
func (r *resolver) isTextParameter(hole *term.Term) bool {
	root, _ := hole.Path()
	return root.Op == term.OpInput && r.isParameter(root)
}

// completeRows returns the rows of an insert. Where their placeholders are not
// in view or were written by a loop, each column is taken to have one.
func completeRows(insert sqltext.Insert) [][]sqltext.Cell {
	rows := insert.Rows
	if len(rows) > 0 && (insert.Columns == nil || len(rows[0]) == len(insert.Columns) || countArgs(rows[0]) < len(rows[0])) {
		return rows
	}
	row := make([]sqltext.Cell, len(insert.Columns))
	for i := range row {
		row[i] = sqltext.Cell{Kind: sqltext.Arg, Index: insert.FirstArg + i}
	}
	return [][]sqltext.Cell{row}
}

func countArgs(row []sqltext.Cell) (n int) {
	for _, cell := range row {
		if cell.Kind == sqltext.Arg {
			n++
		}
	}
	return n
}

// at returns the argument at an index, and if the stride is not 0, those at each stride after it.
func (l list) at(index, stride int) (values []*term.Term) {
	// Positions are known up to a run whose copies would shift them, and in a batch, up to the end of the rows.
	known := len(l.items)
	for _, run := range l.repeated {
		length := run[1] - run[0]
		if stride == 0 || length%stride != 0 {
			known = min(known, run[1])
		}
	}
	if n := len(l.repeated); n > 0 && stride > 0 {
		known = min(known, l.repeated[n-1][1])
	}
	for ; index >= 0 && index < known; index += stride {
		if values = append(values, l.items[index]); stride == 0 {
			break
		}
	}
	return values
}

// named returns the value of a named parameter.
func (r *resolver) named(args *term.Term, list list, name string) *term.Term {
	if r.call.Style != library.Named {
		// These come as sql.Named values or as a map.
		var values []*term.Term
		for _, item := range list.items {
			if item = item.Bare(); item.Op == term.OpWith {
				values = append(values, r.prog.Select(item, r.prog.Text(name)))
			}
		}
		return r.prog.Any(slices.DeleteFunc(values, func(t *term.Term) bool { return t == term.Zero })...)
	}
	var values []*term.Term
	for _, m := range r.models(args) {
		values = append(values, r.taggedField(m, name))
	}
	if values == nil {
		return term.Unknown
	}
	return r.prog.Each(values...)
}

// taggedField returns the field or map entry that sqlx takes for a name.
func (r *resolver) taggedField(m model, name string) *term.Term {
	s := flow.StructOf(m.typ)
	if s == nil {
		return r.prog.Select(m.value, r.prog.Text(name))
	}
	first, rest, nested := strings.Cut(name, ".")
	for i := range s.NumFields() {
		field := s.Field(i)
		tag, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("db"), ",")
		inner := model{field.Type(), r.prog.Select(m.value, r.prog.FieldKey(field))}
		switch matches := tag == first || tag == "" && strings.ToLower(field.Name()) == first; {
		case matches && nested:
			return r.taggedField(inner, rest)
		case matches:
			return r.prog.Box(inner.value, field.Type())
		case field.Embedded() && tag == "" && isValueStruct(field.Type()):
			if value := r.taggedField(inner, name); value != term.Unknown {
				return value
			}
		}
	}
	return term.Unknown
}

// isValueStruct reports whether t is a struct and no pointer to one, so that it cannot hold itself.
func isValueStruct(t types.Type) bool {
	_, ok := t.Underlying().(*types.Struct)
	return ok
}
