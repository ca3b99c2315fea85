package sink

import (
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
)

var (
	gorm = &orm{
		name: "GORM", tagKey: "gorm", readTag: gormTag, findKey: gormKey,
		hooks: []string{"BeforeSave", "BeforeCreate"}, plural: true, children: true,
	}
	bun = &orm{
		name: "bun", tagKey: "bun", readTag: bunTag, findKey: func([]field) {},
		hooks: []string{"BeforeAppendModel"}, plural: true,
	}
	xorm = &orm{name: "xorm", tagKey: "xorm", readTag: xormTag, findKey: xormKey, hooks: []string{"BeforeInsert"}}
)

func (r *resolver) gorm(db, arg *term.Term) {
	w := &writer{prog: r.prog}
	table := last(r.names(r.calls(w, db, "Table")))
	for _, m := range r.models(arg) {
		if _, isMap := m.typ.Underlying().(*types.Map); isMap && table == "" {
			for _, call := range r.calls(w, db, "Model") {
				for _, like := range r.models(r.prog.Any(call.items...)) {
					if isValueStruct(like.typ) {
						table = r.tableOf(gorm, like.typ)
					}
				}
			}
		}
		r.insertModel(gorm, m, table, r.filter(db, "Select", "Omit"), 0)
	}
}

func (r *resolver) bun(query *term.Term) {
	w := &writer{prog: r.prog}
	calls := r.calls(w, query, "Model")
	r.waits = calls == nil && r.isParameter(query)
	table := last(r.names(r.calls(w, query, "Table", "TableExpr", "ModelTableExpr")))
	for _, call := range calls {
		for _, m := range r.models(r.prog.Any(call.items...)) {
			r.insertModel(bun, m, table, r.filter(query, "Column", "ExcludeColumn", "Value"), 0)
		}
	}
}

func (r *resolver) xorm(session, args *term.Term) {
	table := last(r.names(r.calls(&writer{prog: r.prog}, session, "Table")))
	for _, m := range r.models(args) {
		r.insertModel(xorm, m, table, r.filter(session, "Cols", "Omit"), 0)
	}
}

// filter returns whether a field is sent, given the methods that name the fields to send and to leave out.
func (r *resolver) filter(builder *term.Term, only string, without ...string) func(field) bool {
	w := &writer{prog: r.prog}
	chosen, omitted := r.names(r.calls(w, builder, only)), r.names(r.calls(w, builder, without...))
	if r.calls(w, builder, "Scopes", "Before", "Apply") != nil {
		omitted = []string{"*"} // these run functions that may change the query or the model
	}
	return func(f field) bool {
		isField := func(name string) bool { return name == f.column || name == "*" || strings.EqualFold(name, f.Name()) }
		return (chosen == nil || slices.ContainsFunc(chosen, isField)) && !slices.ContainsFunc(omitted, isField)
	}
}

func gormTag(text string) (t tag) {
	for setting := range strings.SplitSeq(text, ";") {
		name, value, _ := strings.Cut(setting, ":")
		value = strings.TrimSpace(value)
		off := strings.EqualFold(value, "false")
		switch strings.ToLower(strings.TrimSpace(name)) {
		case "column":
			t.column = value
		case "-":
			t.skip = value != "migration"
		case "->":
			t.skip = !strings.Contains(text, "<-")
		case "<-":
			t.skip = off || value == "update"
		case "serializer":
			t.skip = true
		case "embedded":
			t.inline = true
		case "embeddedprefix":
			t.prefix = value
		case "primarykey", "primary_key":
			t.key = !off
		case "autoincrement":
			t.auto, t.notAuto = !off, off
		}
	}
	return t
}

// gormKey follows GORM: the key is the field ID unless others are tagged, and
// an integer is automatic if it is the only key, or is the key named ID.
func gormKey(fields []field) {
	var keys []int
	for i, f := range fields {
		if f.tag.key {
			keys = append(keys, i)
		}
	}
	key := slices.IndexFunc(fields, func(f field) bool { return f.column == "id" })
	if key < 0 {
		key = slices.IndexFunc(fields, func(f field) bool { return f.Name() == "ID" })
	}
	switch {
	case len(keys) == 1:
		key = keys[0]
	case key < 0 || keys != nil && !fields[key].tag.key:
		return
	}
	t := &fields[key].tag
	t.key, t.auto = true, t.auto || !t.notAuto && flow.Is(fields[key].Type(), types.IsInteger)
}

func bunTag(text string) tag {
	options := strings.Split(text, ",")
	has := func(prefix string) bool {
		return slices.ContainsFunc(options, func(option string) bool { return strings.HasPrefix(option, prefix) })
	}
	t := tag{
		skip:   text == "-" || has("scanonly") || has("rel:") || has("m2m:"),
		inline: has("embed:"),
		typed:  has("type:"),
		key:    slices.Contains(options[1:], "pk"),
		auto:   slices.Contains(options[1:], "autoincrement") || slices.Contains(options[1:], "identity"),
	}
	if prefix, ok := strings.CutPrefix(options[0], "embed:"); ok {
		t.prefix = prefix
	} else if !strings.Contains(options[0], ":") {
		t.column = options[0]
	}
	return t
}

var columnType = regexp.MustCompile(`(?i)^\w*(int\d*|integer|serial|decimal|numeric|number|char\d*|text)($|\()`)

func xormTag(text string) (t tag) {
	for word := range strings.FieldsSeq(text) {
		t.typed = t.typed || columnType.MatchString(word)
		switch strings.ToLower(word) {
		case "-", "<-":
			t.skip = true
		case "extends":
			t.inline = true
		case "pk":
			t.key = true
		case "autoincr":
			t.auto = true
		}
		if strings.HasPrefix(word, "'") && strings.HasSuffix(word, "'") && !strings.Contains(text, "default "+word) {
			t.column = strings.Trim(word, "'")
		}
	}
	return t
}

// xormKey follows xorm: with no tagged key, an untagged int64 named ID is an automatic one.
func xormKey(fields []field) {
	if slices.ContainsFunc(fields, func(f field) bool { return f.tag.key }) {
		return
	}
	for i, f := range fields {
		if strings.EqualFold(f.Name(), "ID") && f.tag.blank && types.Identical(f.Type().Underlying(), types.Typ[types.Int64]) {
			fields[i].tag.key, fields[i].tag.auto = true, true
		}
	}
}
