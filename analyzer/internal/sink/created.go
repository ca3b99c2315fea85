package sink

import (
	"go/types"
	"slices"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// learnFromModels notes the tables that a call has GORM create with no automatic key.
func (in *Inserts) learnFromModels(call *flow.Call) {
	r := &resolver{Inserts: in, fn: call.Caller}
	for _, m := range r.models(call.LastInput()) {
		fields, _ := r.fields(gorm, m, 0)
		gormKey(fields)
		if fields == nil || slices.ContainsFunc(fields, func(f field) bool { return f.tag.auto }) {
			continue // whether it renumbers 0 depends on the dialect
		}
		table := &sqltext.Table{Name: r.tableOf(gorm, m.typ)}
		for _, f := range fields {
			table.Columns = append(table.Columns, sqltext.Column{Name: f.column})
		}
		if in.database.tables[table.Name] == nil {
			in.database.tables[table.Name] = table
		}
	}
}

// UntypedID returns the first field of the models that holds a generated ID and whose tag
// names no column type, or nil. The style is [library.BunTables] or [library.XormTables].
func (in *Inserts) UntypedID(fn *flow.Function, style library.Style, models *term.Term) *types.Var {
	o := bun
	if style == library.XormTables {
		o = xorm
	}
	r := &resolver{Inserts: in, fn: fn}
	for _, m := range r.models(models) {
		fields, _ := r.fields(o, m, 0)
		for _, f := range fields {
			if in.prog.FieldKey(f.Var).X != nil && !f.tag.typed {
				return f.Var
			}
		}
	}
	return nil
}
