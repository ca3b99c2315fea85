package sink

import (
	"go/types"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// A model is a struct or map that stands for a row.
type model struct {
	typ   types.Type
	value *term.Term
}

// models returns the rows in an argument that is one, or a slice of them.
func (r *resolver) models(arg *term.Term) (models []model) {
	for _, choice := range arg.Choices() {
		typ := r.prog.TypeOf(choice)
		switch {
		case typ != nil:
			models = append(models, r.rowOf(model{typ, choice.Bare()}))
		case choice.Op == term.OpItem || choice.Op == term.OpConcat || choice.Op == term.OpRepeat:
			models = append(models, r.models(r.prog.Select(choice, term.Unknown))...)
		default:
			r.waits = r.waits || choice.Has(term.OpInput)
		}
	}
	return models
}

// rowOf returns the row that m is, points to or is a slice of.
func (r *resolver) rowOf(m model) model {
	for element := flow.Element(m.typ); m.typ != element; {
		if _, isPointer := m.typ.Underlying().(*types.Pointer); !isPointer {
			m.value = r.prog.Select(m.value, term.Unknown)
		}
		m.typ = m.typ.Underlying().(interface{ Elem() types.Type }).Elem()
	}
	return m
}

// A field is a column of a model.
type field struct {
	*types.Var
	column string
	value  *term.Term
	tag    tag
}

// A tag is what an ORM's struct tag says of a field.
type tag struct {
	column  string
	skip    bool   // not written by an insert
	inline  bool   // a struct whose fields are columns,
	prefix  string // with this before their names
	key     bool
	auto    bool
	notAuto bool
	typed   bool // it names the column's type
	blank   bool // there is no tag
}

// An orm says how one library maps a struct to a table.
type orm struct {
	name     string
	tagKey   string
	readTag  func(string) tag
	findKey  func([]field) // marks the automatic key that no tag does
	hooks    []string      // the methods that may change a model before it is inserted
	plural   bool          // of the default table name
	children bool          // it also inserts the models that a model holds
}

// maxEmbedding is how deep embedded structs and associations are followed.
const maxEmbedding = 3

// fields returns the columns of a model, and the models that it holds.
func (r *resolver) fields(o *orm, m model, depth int) (fields []field, children []model) {
	s := flow.StructOf(m.typ)
	for i := 0; s != nil && depth < maxEmbedding && i < s.NumFields(); i++ {
		text := reflect.StructTag(s.Tag(i)).Get(o.tagKey)
		f := field{Var: s.Field(i), tag: o.readTag(text)}
		if f.tag.skip || !f.Exported() && !f.Embedded() {
			continue
		}
		f.tag.blank = text == ""
		f.value = r.prog.Select(m.value, r.prog.FieldKey(f.Var))
		if f.column = strings.ToLower(f.tag.column); f.column == "" {
			f.column = snakeCase(f.Name())
		}
		switch inner := (model{f.Type(), f.value}); {
		case flow.StructOf(f.Type()) == nil || flow.IsValuer(f.Type()) || library.TypeName(f.Type()) == "time.Time":
			f.value = r.prog.Box(f.value, f.Type())
			fields = append(fields, f)
		case f.Embedded() || f.tag.inline:
			more, held := r.fields(o, inner, depth+1)
			for i := range more {
				more[i].column = strings.ToLower(f.tag.prefix) + more[i].column
			}
			fields, children = append(fields, more...), append(children, held...)
		case o.children && f.value != term.Zero:
			children = append(children, r.rowOf(inner))
		}
	}
	return fields, children
}

// insertModel adds the insert of a model. The table is "" unless the call names one; sends tells if a field is sent.
func (r *resolver) insertModel(o *orm, m model, table string, sends func(field) bool, depth int) {
	var rs rowSet
	if flow.StructOf(m.typ) == nil {
		r.finish(Insert{Table: table}, r.putEntries(&rs, Column{}, m.value), &rs)
		return
	}
	for _, hook := range o.hooks {
		if _, after := r.prog.CallMethod(m.typ, hook, m.value); after != nil {
			m.value = after
		}
	}
	fields, children := r.fields(o, m, 0)
	o.findKey(fields)
	var names []string
	for _, f := range fields {
		if !sends(f) {
			continue
		}
		names = append(names, f.column)
		column := Column{Name: f.column, PlainKey: f.tag.notAuto}
		if f.tag.auto {
			column.AutoKeyOf, column.DropsZero = o.name, flow.Is(f.Type(), types.IsInteger)
		}
		// A model's key is its id, whatever its name.
		if basic, _ := flow.Element(f.Type()).Underlying().(*types.Basic); f.tag.key || basic == nil || basic.Info()&types.IsNumeric != 0 {
			rs.put(column, f.value)
		}
	}
	if table == "" {
		table = r.tableOf(o, m.typ)
	}
	r.finish(Insert{Table: table}, names, &rs)
	if key := slices.IndexFunc(fields, func(f field) bool { return f.tag.key }); key >= 0 {
		for i, cell := range r.inserts[len(r.inserts)-1].Cells {
			isKey := slices.ContainsFunc(fields, func(f field) bool { return f.tag.key && f.column == cell.Name })
			r.inserts[len(r.inserts)-1].Cells[i].BesideID = !isKey
		}
	}
	for _, child := range children {
		if depth+1 < maxEmbedding && child.value.Has(term.OpCounter, term.OpPacked, term.OpConst) {
			r.insertModel(o, child, "", sends, depth+1)
		}
	}
}

// tableOf returns the table of a model's type, or "".
func (r *resolver) tableOf(o *orm, t types.Type) string {
	if name, _ := r.prog.CallMethod(t, "TableName", term.Unknown); name != nil {
		return last(r.names([]list{{items: []*term.Term{name}}}))
	}
	s := flow.StructOf(t)
	for i := range s.NumFields() {
		if s.Field(i).Name() == "BaseModel" {
			for option := range strings.SplitSeq(reflect.StructTag(s.Tag(i)).Get(o.tagKey), ",") {
				if name := strings.TrimPrefix(option, "table:"); name != "" && !strings.Contains(name, ":") {
					return plainName(name)
				}
			}
		}
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return ""
	}
	singular := snakeCase(named.Obj().Name())
	if plural := pluralOf(singular); o.plural && (r.Table(r.fn, plural) != nil || r.Table(r.fn, singular) == nil) {
		return plural
	}
	return singular
}

func snakeCase(name string) string {
	var snake strings.Builder
	runes := []rune(name)
	for i, c := range runes {
		if i > 0 && unicode.IsUpper(c) && runes[i-1] != '_' &&
			(!unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1]) && name[i:] != "Ds") {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(c))
	}
	return snake.String()
}

// plurals holds endings and their plurals; the first that matches is used.
var plurals = [][2]string{
	{"person", "people"}, {"child", "children"}, {"data", "data"}, {"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"y", "ies"},
	{"ss", "sses"}, {"us", "uses"}, {"s", "s"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"},
}

func pluralOf(name string) string {
	for _, endings := range plurals {
		if stem, ok := strings.CutSuffix(name, endings[0]); ok {
			return stem + endings[1]
		}
	}
	return name + "s"
}
