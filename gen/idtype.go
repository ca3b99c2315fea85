package gen

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

// gormTag makes GORM fail on a slice of IDs given as a condition, with the
// remedy in the SQL that it logs. A struct with no exported field would be
// ignored there, so that Delete(&Row{}, ids) deleted other rows too.
const gormTag = "type:bigint;column:use_Where_id_IN_for_a_slice_of_IDs"

// An idType writes the declarations of one ID type.
//
// No function body mentions the type itself, since a receiver or parameter may
// have its name: bodies fill in a named result, through id.Opaque.word.
type idType struct {
	writer
	*layout.Layout
	name      string
	layoutVar string
}

func newIDType(w writer, name string, l *layout.Layout) *idType {
	return &idType{writer: w, Layout: l, name: name, layoutVar: unexported(name) + "Layout"}
}

func (t *idType) declaration() {
	about := "Its seq counts from 0, so 0 is an ID, which an AUTO_INCREMENT column would replace."
	switch {
	case t.IsTime():
		about = fmt.Sprintf("Its time counts ticks of %s from %s, and runs out at %s.",
			t.Tick, timestamp(t.TimeOf(0)), timestamp(t.End()))
	case t.Start == 1:
		about = "Its seq counts from 1, so no ID is 0."
	}
	opaque := unexported(t.name) + "Opaque"
	t.doc("%s is an ID of %d bits that is never negative:\n\n%s\n%s\n\n"+
		"The zero value is unset: it is no ID, and cannot be stored in a database. IDs are comparable with ==, and are strings in JSON.\n\n%s",
		t.name, t.UsableBits(), t.diagram(), about, layout.Marker(t.Layout),
	).Type().Id(t.name).Struct(
		jen.Comment("Opaque is exported only so that GORM cannot ignore a slice of IDs."),
		code("Opaque %s", opaque).Tag(map[string]string{"gorm": gormTag}),
	)

	stored := "the ID's value"
	if t.Offset() != 0 {
		stored += " plus 1"
	}
	t.doc("%s holds %s, or 0 if it is unset.", opaque, stored).Type().Id(opaque).Struct(jen.Id("word").Add(rt("Word")))

	t.file.Line()
	t.file.Var().Id(t.layoutVar).Op("=").Add(rt("Layout")).Block(t.layoutLiteral()...)
}

// diagram shows the fields as a table, from high to low.
func (t *idType) diagram() string {
	width := 0
	for _, f := range t.Fields {
		width = max(width, len(f.Name))
	}
	var table strings.Builder
	for _, f := range t.Fields {
		fmt.Fprintf(&table, "\tbits %2d-%-2d  %-*s  %d to %d\n", f.Shift+f.UsableBits()-1, f.Shift, width, f.Name, t.Min(f), f.Max())
	}
	return table.String()
}

func (t *idType) layoutLiteral() []jen.Code {
	var fields []jen.Code
	for _, f := range t.Fields {
		fields = append(fields, code("{Name: %q, Bits: %d, Shift: %d},", f.Name, f.Bits, f.Shift))
	}
	lines := []jen.Code{
		code("Type: %q,", t.name),
		code("Fields: []").Add(rt("Field")).Block(fields...).Op(","),
	}
	if !t.IsTime() {
		return append(lines, code("Start: %d,", t.Start))
	}
	count, unit := t.Tick.Microseconds(), "Microsecond"
	if count%1000 == 0 {
		count, unit = count/1000, "Millisecond"
	}
	return append(lines, code("EpochMilli: %d,", t.EpochMilli), code("Tick: %d *", count).Qual("time", unit).Op(","))
}

func (t *idType) maxName(f layout.Field) string { return prefixed("Max", t.name) + layout.Accessor(f) }

func (t *idType) constants() {
	var widths, limits []jen.Code
	for _, f := range t.Fields {
		widths = append(widths, code("%s%sBits = %d", t.name, layout.Accessor(f), f.Bits))
		limits = append(limits, code("%s int64 = 1<<%d - 1", t.maxName(f), f.UsableBits()).Commentf("%d", f.Max()))
	}
	t.doc("The widths of the fields of [%s].", t.name).Const().Defs(widths...)
	note := ""
	if top := t.Fields[0]; top.UsableBits() < top.Bits {
		note = fmt.Sprintf(" The highest bit of %s would be the sign, and is not used.", top.Name)
	}
	t.doc("The largest values of the fields of [%s].%s", t.name, note).Const().Defs(limits...)
}

// A fieldList is some of a type's fields, as parts of a function.
type fieldList struct {
	params jen.Code // "region, shard int64", or nothing
	args   string   // "region, shard"
	prose  string   // "region (0 to 15) and shard (0 to 63)"
}

func (t *idType) fieldList(fields []layout.Field) fieldList {
	if len(fields) == 0 {
		return fieldList{params: jen.Null()}
	}
	var names, ranges []string
	for _, f := range fields {
		names = append(names, t.param(f))
		ranges = append(ranges, fmt.Sprintf("%s (%d to %d)", f.Name, t.Min(f), f.Max()))
	}
	args := strings.Join(names, ", ")
	return fieldList{params: code("%s int64", args), args: args, prose: list(ranges)}
}

// constructor writes a function that returns what a method of the layout does.
func (t *idType) constructor(name, doc string, call *jen.Statement, params ...jen.Code) {
	t.doc("%s %s", name, doc).Func().Id(name).Params(params...).Params(code("id %s, err error", t.name)).Block(
		code("id.Opaque.word, err = %s.", t.layoutVar).Add(call),
		code("return id, err"),
	)
}

func (t *idType) constructors() {
	if t.IsTime() {
		rest := t.fieldList(t.Fields[1:])
		t.constructor(prefixed("New", t.name), "returns the ID with the tick that holds t and the given "+rest.prose+".",
			code("NewAt(t, %s)", rest.args), jen.Id("t").Qual("time", "Time"), rest.params)
	} else {
		all := t.fieldList(t.Fields)
		t.constructor(prefixed("New", t.name), "returns the ID with the given "+all.prose+".", code("New(%s)", all.args), all.params)
	}
	t.constructor(t.name+"FromInt64", fmt.Sprintf("returns the ID whose [%s.Int64] is v.", t.name), code("FromInt64(v)"), code("v int64"))
	parse, mustParse := prefixed("Parse", t.name), prefixed("MustParse", t.name)
	t.constructor(parse, "returns the ID whose decimal digits are s.", code("Parse(s)"), code("s string"))
	t.doc("%s is like [%s], but panics on an error.", mustParse, parse).Func().Id(mustParse).Params(code("s string")).Params(code("id %s", t.name)).Block(
		code("id.Opaque.word = %s.MustParse(s)", t.layoutVar),
		code("return id"),
	)

	partition := t.fieldList(t.Partitions())
	about, params, call := "with the given "+partition.prose, partition.params, "Bounds("+partition.args+")"
	if t.IsTime() {
		about, params, call = "whose ticks meet the interval between from and to, both included", code("from, to").Qual("time", "Time"), "Between(from, to)"
	}
	t.doc("%sBounds returns the first and last of the IDs %s, as for SQL's BETWEEN.", t.name, about).
		Func().Id(t.name+"Bounds").Params(params).Params(code("first, last %s, err error", t.name)).Block(
		code("first.Opaque.word, last.Opaque.word, err = %s.%s", t.layoutVar, call),
		code("return first, last, err"),
	)
}

// method writes a method of the type that returns the given values.
func (t *idType) method(name, doc string, signature jen.Code, values ...jen.Code) {
	t.doc("%s %s", name, doc).Func().Params(code("id %s", t.name)).Id(name).Add(signature).Block(jen.Return(values...))
}

func (t *idType) accessors() {
	t.method("Int64", "returns the ID's value, or -1 if it is unset.", code("() int64"), code("id.Opaque.word.Int64(%d)", t.Offset()))
	for _, f := range t.Fields {
		value := rt("Extract").Call(code("id.Int64(), %d, %s", f.Shift, t.maxName(f)))
		if f.Name == runtime.TimeField {
			t.method("Time", fmt.Sprintf("returns the start of the ID's %s tick in UTC, or the zero Time if the ID is unset.", t.Tick),
				code("()").Qual("time", "Time"), code("%s.TimeOf", t.layoutVar).Call(value))
			continue
		}
		t.method(layout.Accessor(f), fmt.Sprintf("returns the ID's %s, from %d to %d, or -1 if the ID is unset.", f.Name, t.Min(f), f.Max()),
			code("() int64"), value)
	}
	doc := "reports whether id is unset."
	if t.Offset() != 0 {
		doc += " It is false for the ID 0."
	}
	t.method("IsZero", doc, code("() bool"), code("id.Opaque.word == 0"))
	t.method("Compare", "returns -1, 0 or +1 as id is below, equal to or above other. The unset ID is below all others.",
		code("(other %s) int", t.name), jen.Qual("cmp", "Compare").Call(code("id.Opaque.word, other.Opaque.word")))
}
