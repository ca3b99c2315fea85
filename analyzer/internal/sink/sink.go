// Package sink finds a package's inserts, and says which value each puts in
// which column of which table.
//
// A call in one of the styles of package library is carried outward until its
// statement and arguments are both known. There it becomes an [Insert].
package sink

import (
	"go/token"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// Facts are those that [Find] needs its pass to declare.
var Facts = []analysis.Fact{new(flow.Pending[sinkCall]), new(databaseFact)}

// Inserts holds a package's inserts and what it knows of its database.
type Inserts struct {
	prog     *flow.Program
	found    map[*flow.Function][]Insert
	database database
	read     map[string][]sqltext.Insert
}

// An Insert is an insert, seen from the function in which its statement and arguments meet.
type Insert struct {
	Instr ssa.Instruction
	flow.Span
	Table string // "" if unknown
	// Columns are those that it names; nil if it names none, or not all are known.
	Columns []string
	Cells   []Cell

	origin token.Pos // see flow.Use
	place  string
	mode   *term.Term // see flow.Program.ModeOf
	text   *term.Term // the statement, if a caller may yet tell its table; else Zero
}

// A Cell is all the values that an insert puts in one column.
type Cell struct {
	Column
	Value *term.Term
}

// A Column is where a value goes, as far as the insert itself tells.
type Column struct {
	Table    string // "" if unknown
	Name     string // "" if the insert has no column list
	Position int
	Dialect  sqltext.Dialect // by the insert's spelling

	BesideID   bool   // another of the columns is, or may be, named id
	NullIfZero bool   // the value goes through NULLIF(x, 0)
	Bound      bool   // it is sent to the driver under a ?, which PostgreSQL would refuse
	AutoKeyOf  string // the ORM that takes this column for an automatic key
	DropsZero  bool   // and leaves it out when it is 0
	PlainKey   bool   // an ORM's model declares it a key that is not automatic
	KeepsZero  bool   // the insert's package has NO_AUTO_VALUE_ON_ZERO
}

// A sinkCall is a call to a data layer whose statement, arguments or model are not known yet.
// Its value is the list of the handle, the statement and the arguments.
type sinkCall struct {
	Style     library.Style
	Rewritten bool // the library itself fills in the placeholders
}

// Find returns the inserts of a package, and exports the facts that its importers need.
func Find(pass *analysis.Pass, prog *flow.Program) *Inserts {
	in := &Inserts{prog: prog, found: map[*flow.Function][]Insert{}, read: map[string][]sqltext.Insert{}}
	in.learnDatabase(pass)
	flow.Trace(pass, prog, flow.Tracer[sinkCall]{
		Uses:  in.sinkCalls,
		Judge: in.resolve,
		// A call that is a sink by its shape is not followed into its body as well.
		Follows: func(call *flow.Call) bool { return call.Callee.Style == library.None },
	})
	in.findEntInserts(pass)
	return in
}

// In returns the inserts of a function.
func (in *Inserts) In(fn *flow.Function) []Insert { return in.found[fn] }

func (in *Inserts) sinkCalls(fn *flow.Function) (uses []flow.Use[sinkCall]) {
	add := func(call *flow.Call, data sinkCall, handle, statement, args *term.Term) {
		uses = append(uses, flow.Use[sinkCall]{Data: data, Value: in.prog.List(handle, statement, args), Instr: call.Instr, Span: call.Span})
	}
	for _, call := range fn.Calls {
		style, object := call.Callee.Style, call.Callee.Object
		if call.Kind == flow.Kept {
			continue
		}
		data := sinkCall{Style: style, Rewritten: style != library.None && library.Rewrites(object.Pkg())}
		last := call.LastInput()
		switch style {
		case library.Positional, library.Named:
			statement, handle := flow.Statement(object, call.Inputs)
			add(call, data, handle, statement, last)
		case library.Spread:
			add(call, data, call.Input(0), term.Zero, last)
		case library.Squirrel, library.Bun, library.Xorm:
			add(call, data, call.Input(0), term.Zero, last)
		case library.GORM:
			add(call, data, call.Input(0), term.Zero, call.Input(1+flow.FirstArgument(object)))
		case library.None:
			// A finished squirrel builder is often handed to a function that runs any query.
			for _, input := range call.Inputs {
				if t := in.prog.TypeOf(input); t != nil && library.TypeName(t) == library.SquirrelInsert {
					add(call, sinkCall{Style: library.Squirrel}, input, term.Zero, term.Zero)
				}
			}
		}
	}
	return uses
}

func (in *Inserts) resolve(use *flow.Use[sinkCall]) flow.Verdict {
	parts, _ := use.Value.Items()
	if len(parts) != 3 {
		return flow.Verdict{Settled: true}
	}
	r := &resolver{Inserts: in, fn: use.Function, call: use.Data}
	handle, statement, args := parts[0], parts[1], parts[2]
	switch use.Data.Style {
	case library.Squirrel:
		r.squirrel(handle)
	case library.GORM:
		r.gorm(handle, args)
	case library.Bun:
		r.bun(handle)
	case library.Xorm:
		r.xorm(handle, args)
	case library.Spread:
		r.spread(args)
	default:
		handle = r.statement(statement, args, handle)
	}
	if r.waits {
		return flow.Verdict{}
	}
	for _, insert := range r.inserts {
		insert.Instr, insert.Span, insert.mode = use.Instr, use.Span, in.prog.ModeOf(handle)
		insert.origin, insert.place = use.Origin, use.Place
		in.add(use.Function, insert)
	}
	return flow.Verdict{Settled: true}
}

func (in *Inserts) add(fn *flow.Function, insert Insert) {
	if insert.text == nil {
		insert.text = term.Zero
	}
	for i := range insert.Cells {
		insert.Cells[i].Table, insert.Cells[i].KeepsZero = insert.Table, in.database.keepsZero
	}
	in.found[fn] = append(in.found[fn], insert)
}

// A resolver turns one call into inserts.
type resolver struct {
	*Inserts
	fn      *flow.Function
	call    sinkCall
	inserts []Insert
	waits   bool // for a caller to say more
}

// isParameter reports whether t depends on what a caller passes, the receiver aside.
func (r *resolver) isParameter(t *term.Term) bool {
	for input := range t.Find(term.OpInput) {
		if !r.fn.IsReceiver(input) || r.fn.SSA.Parent() != nil {
			return true
		}
	}
	return false
}

// A rowSet gathers the values of an insert by column.
type rowSet struct {
	columns []Column
	values  map[Column][]*term.Term
}

func (rs *rowSet) put(column Column, value *term.Term) {
	if rs.values == nil {
		rs.values = map[Column][]*term.Term{}
	}
	if rs.values[column] == nil {
		rs.columns = append(rs.columns, column)
	}
	rs.values[column] = append(rs.values[column], value)
}

// finish adds the insert of rs into the named columns, which may be nil, or have "" for an unknown one.
func (r *resolver) finish(insert Insert, names []string, rs *rowSet) {
	hasID, complete := false, names != nil
	for _, name := range names {
		hasID = hasID || name == "id" || name == ""
		complete = complete && name != ""
	}
	if complete {
		insert.Columns = names
	}
	for _, column := range rs.columns {
		values := rs.values[column]
		for i, value := range values {
			values[i] = r.sent(value)
		}
		column.BesideID = hasID && column.Name != "id"
		insert.Cells = append(insert.Cells, Cell{column, r.prog.Each(values...)})
	}
	r.inserts = append(r.inserts, insert)
}

// sent returns what the driver gets for an argument.
func (r *resolver) sent(value *term.Term) *term.Term {
	if t := r.prog.TypeOf(value); t != nil {
		switch library.TypeName(t) {
		case "database/sql.NullInt64", "database/sql.NullInt32", "database/sql.NullString", "database/sql.Null":
			return r.prog.Select(value, r.prog.FieldKey(flow.StructOf(t).Field(0)))
		}
		if result, _ := r.prog.CallMethod(t, "Value", value); result != nil {
			return result
		}
	}
	return value
}
