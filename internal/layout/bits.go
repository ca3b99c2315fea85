package layout

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/partid/partid/runtime"
)

// maxBitsText leaves room for 64 fields with long names.
const maxBitsText = 1000

var (
	shortBits = regexp.MustCompile(`^([0-9]+)/([0-9]+)$`)
	namedBits = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9_]*):([0-9]+)$`)
)

// reserved lists what a generated type declares besides its accessors, and
// methods that the standard library, vet or an ORM would take for their own.
var reserved = strings.Fields(`
	Opaque Int64 IsZero Compare String Format Value Scan GormDataType
	AppendText MarshalText UnmarshalText UnmarshalJSON UnmarshalParam
	AppendBinary MarshalBinary UnmarshalBinary
	MarshalJSON MarshalXML UnmarshalXML GobEncode GobDecode GoString LogValue
	ReadByte ReadRune UnreadByte UnreadRune WriteByte`)

// Accessor returns the name of the method that reads the field: worker_id
// gives WorkerID.
func Accessor(f Field) string {
	var name strings.Builder
	for word := range strings.SplitSeq(f.Name, "_") {
		if word == "id" {
			word = "ID"
		}
		if word != "" {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return name.String()
}

// parseBits reads the grammar of -bits: NAME:WIDTH/NAME:WIDTH..., or
// WIDTH/WIDTH for partition and seq.
func parseBits(text string) ([]Field, error) {
	if len(text) > maxBitsText {
		return nil, fmt.Errorf("it is over %d bytes long; use shorter names", maxBitsText)
	}
	var fields []Field
	total := 0
	for part := range strings.SplitSeq(shortBits.ReplaceAllString(text, "partition:$1/seq:$2"), "/") {
		f, err := parseField(part)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(fields, func(g Field) bool { return Accessor(g) == Accessor(f) }) {
			return nil, fmt.Errorf("field %s is repeated; give each field a name of its own", f.Name)
		}
		fields = append(fields, f)
		total += f.Bits
	}
	if total > 64 {
		return nil, fmt.Errorf("the widths add up to %d; take %d away to fit 64 bits", total, total-64)
	}
	for i := range fields {
		total -= fields[i].Bits
		fields[i].Shift = total
	}
	return fields, checkOrder(fields)
}

func parseField(text string) (Field, error) {
	m := namedBits.FindStringSubmatch(text)
	if m == nil {
		return Field{}, fmt.Errorf("%.40q is not NAME:WIDTH; write the fields as in region:5/shard:26/seq:33, or two widths as in 31/33", text)
	}
	f := Field{Name: m[1]}
	var err error
	if f.Bits, err = strconv.Atoi(m[2]); err != nil || f.Bits < 1 || f.Bits > 64 {
		return Field{}, fmt.Errorf("field %s has width %s; give each field at least 1 bit, and all of them at most 64", f.Name, m[2])
	}
	method := Accessor(f)
	if slices.Contains(reserved, method) {
		return Field{}, fmt.Errorf("the accessor of field %s would clash with %s, which ID types reserve; rename the field", f.Name, method)
	}
	for _, special := range []string{runtime.SeqField, runtime.TimeField} {
		if f.Name != special && strings.EqualFold(method, special) {
			return Field{}, fmt.Errorf("field %s looks like %s; write %[2]s, or choose another name", f.Name, special)
		}
	}
	return f, nil
}

func checkOrder(fields []Field) error {
	index := func(name string) int {
		return slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })
	}
	seq, time := index(runtime.SeqField), index(runtime.TimeField)
	switch {
	case seq < 0:
		return errors.New("there is no seq field; add one, as in partition:31/seq:33")
	case time > 0:
		return errors.New("time is not the highest field; put it first")
	case time < 0 && seq != len(fields)-1:
		return errors.New("seq is not the lowest field; without a time field, put it last")
	case len((&Layout{Fields: fields}).Partitions()) == 0:
		return errors.New("there is no partition field; add one to tell generators apart, as node does in time:41/node:10/seq:12")
	case fields[0].UsableBits() == 0:
		return fmt.Errorf("field %s has only the sign bit, which no ID sets; widen it, or make the widths add up to 63", fields[0].Name)
	}
	return nil
}
