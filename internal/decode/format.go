package decode

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/partid/partid/runtime"
)

// A column is the whole ID or one of its fields, as a row shows it.
type column struct {
	runtime.Field
	prefix string          // what comes before the value
	width  int             // of the longest value; a table aligns to it
	cells  [1 << 12][]byte // the text of the small values met so far, which most fields have
}

// A format prints an ID as one line.
type format struct {
	layout  *runtime.Layout
	columns []*column
	align   bool
	header  string
	suffix  string
}

func newFormat(l *runtime.Layout) *format {
	whole := runtime.Field{Name: "id", Bits: l.Fields[0].Shift + l.Fields[0].Bits}
	if slices.ContainsFunc(l.Fields, func(f runtime.Field) bool { return f.Name == whole.Name }) {
		whole.Name = "value" // which no field can be named
	}
	f := &format{layout: l}
	for _, field := range append([]runtime.Field{whole}, l.Fields...) {
		f.columns = append(f.columns, &column{Field: field, width: len(f.appendValue(nil, field, field.Max()))})
	}
	return f
}

// table returns a format whose columns fit any ID, so that rows need not be held back.
func table(l *runtime.Layout) *format {
	f := newFormat(l)
	f.align, f.suffix = true, "\n"
	for i, c := range f.columns {
		c.width = max(c.width, len(c.Name))
		if i > 0 {
			c.width += len("  ")
		}
		f.header += fmt.Sprintf("%*s", c.width, c.Name)
	}
	f.header += "\n"
	return f
}

// jsonLines returns a format that prints objects. The ID is a string, and so is
// any field that JavaScript would round. No field's name needs escaping.
func jsonLines(l *runtime.Layout) *format {
	f := newFormat(l)
	before, quote := "{", ""
	for i, c := range f.columns {
		if quote = ""; i == 0 || c.Name == runtime.TimeField || c.UsableBits() > 53 {
			quote = `"`
		}
		c.prefix = before + `"` + c.Name + `":` + quote
		before = quote + ","
	}
	f.suffix = quote + "}\n"
	return f
}

func (f *format) appendRow(b []byte, id int64) []byte {
	for _, c := range f.columns {
		v := c.Of(id)
		if v >= int64(len(c.cells)) {
			b = f.appendCell(b, c, v)
			continue
		}
		if c.cells[v] == nil {
			c.cells[v] = f.appendCell(nil, c, v)
		}
		b = append(b, c.cells[v]...)
	}
	return append(b, f.suffix...)
}

func (f *format) appendCell(b []byte, c *column, v int64) []byte {
	if !f.align {
		return f.appendValue(append(b, c.prefix...), c.Field, v)
	}
	var scratch [64]byte
	value := f.appendValue(scratch[:0], c.Field, v)
	return append(append(b, spaces[:c.width-len(value)]...), value...)
}

// spaces is longer than any field's name.
var spaces = strings.Repeat(" ", 1024)

func (f *format) appendValue(b []byte, field runtime.Field, v int64) []byte {
	if field.Name != runtime.TimeField {
		return runtime.AppendText(b, v)
	}
	// This is RFC 3339. The time package would take half of a row's time to write it.
	t := f.layout.TimeOf(v)
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	micro := t.Nanosecond() / 1e3
	b = append(runtime.AppendText(b, int64(year/1000)), digit(year/100), digit(year/10), digit(year),
		'-', digit(int(month)/10), digit(int(month)), '-', digit(day/10), digit(day),
		'T', digit(hour/10), digit(hour), ':', digit(minute/10), digit(minute), ':', digit(second/10), digit(second),
		'.', digit(micro/1e5), digit(micro/1e4), digit(micro/1e3))
	if f.layout.Tick%time.Millisecond != 0 {
		b = append(b, digit(micro/100), digit(micro/10), digit(micro))
	}
	return append(b, 'Z')
}

// digit returns the last digit of n.
func digit(n int) byte { return '0' + byte(uint(n)%10) }

// appendPicture prints each field on a line of its own, with the bits that it takes from the ID.
func (f *format) appendPicture(b []byte, id int64) []byte {
	values := make([]string, len(f.columns))
	nameWidth, valueWidth := 0, 0
	for i, c := range f.columns {
		values[i] = string(f.appendValue(nil, c.Field, c.Of(id)))
		nameWidth, valueWidth = max(nameWidth, len(c.Name)), max(valueWidth, len(values[i]))
	}
	for i, c := range f.columns {
		above := strings.Repeat(".", f.columns[0].Bits-c.Shift-c.Bits)
		b = fmt.Appendf(b, "%-*s  %*s  %s%0*b%s\n",
			nameWidth, c.Name, valueWidth, values[i], above, c.Bits, c.Of(id), strings.Repeat(".", c.Shift))
	}
	return b
}
