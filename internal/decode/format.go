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
	// The time package has a fast path for this layout alone, so the fraction is added here.
	t := f.layout.TimeOf(v)
	b = t.AppendFormat(b, time.RFC3339)
	point := len(b) - len("Z")
	fraction := 1e6 + int64(t.Nanosecond()/1e3) // the leading 1 keeps the zeros, and becomes the point
	if f.layout.Tick%time.Millisecond == 0 {
		fraction /= 1e3
	}
	b = runtime.AppendText(b[:point], fraction)
	b[point] = '.'
	return append(b, 'Z')
}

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
