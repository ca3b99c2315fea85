package runtime

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"unsafe"
)

// String returns the ID v in decimal, or "" if it is unset.
func String(v int64) string {
	if v < 0 {
		return ""
	}
	b := new([MaxTextLen]byte)[:decimalLen(uint64(v))] // one size is quicker to allocate
	putDecimal(b, uint64(v))
	return unsafe.String(&b[0], len(b))
}

// AppendText appends [String] of v to b.
func AppendText(b []byte, v int64) []byte {
	if v < 0 {
		return b
	}
	start, n := len(b), decimalLen(uint64(v))
	b = slices.Grow(b, n)[:start+n]
	putDecimal(b[start:], uint64(v))
	return b
}

// MustParse is like [Layout.Parse], but panics on an error.
func (l *Layout) MustParse(s string) Word {
	w, err := l.Parse(s)
	if err != nil {
		panic(err)
	}
	return w
}

// set stores w unless there is an error, so that a failed decoder changes nothing.
func (dst *Word) set(w Word, err error) error {
	if err == nil {
		*dst = w
	}
	return err
}

// DecodeText sets dst from decimal digits, or unsets it if text is empty.
func DecodeText(l *Layout, dst *Word, text []byte) error {
	if len(text) == 0 {
		return dst.set(0, nil)
	}
	return dst.set(l.parse(text))
}

// DecodeJSON sets dst from a JSON string or integer. Null changes nothing.
func DecodeJSON(l *Layout, dst *Word, data []byte) error {
	if len(data) < 2 || data[0] != '"' || data[len(data)-1] != '"' {
		if string(data) == "null" {
			return nil
		}
		return dst.set(l.parse(data))
	}
	err := DecodeText(l, dst, data[1:len(data)-1])
	if err != nil && bytes.Contains(data, []byte(`\u`)) { // JSON may escape even a digit
		if s, unquoteErr := strconv.Unquote(string(data)); unquoteErr == nil {
			return DecodeText(l, dst, []byte(s))
		}
	}
	return err
}

// AppendBinary appends the ID v to b as 8 big-endian bytes, or nothing if it is unset.
func AppendBinary(b []byte, v int64) []byte {
	if v < 0 {
		return b
	}
	return binary.BigEndian.AppendUint64(b, uint64(v))
}

// DecodeBinary sets dst from what [AppendBinary] wrote.
func DecodeBinary(l *Layout, dst *Word, data []byte) error {
	switch len(data) {
	case 0:
		return dst.set(0, nil)
	case 8:
		return dst.set(l.FromInt64(int64(binary.BigEndian.Uint64(data))))
	}
	return l.errorf(ErrSyntax, "%s has %d bytes, and the binary form has 8", quote(data), len(data))
}

// Format prints the ID v for package fmt: as its text under %v, %s and %q, and
// as an int64 under the other verbs.
func Format(l *Layout, f fmt.State, verb rune, v int64) {
	_, hasWidth := f.Width()
	_, hasPrecision := f.Precision()
	plain := !hasWidth && !hasPrecision
	switch {
	case verb == 'v' && f.Flag('#'):
		_, _ = fmt.Fprintf(f, "%s(%s)", l.Type, String(v))
	case plain && (verb == 'v' || verb == 's' || verb == 'd' && v >= 0 && !f.Flag('+') && !f.Flag(' ')):
		_, _ = f.Write(AppendText(make([]byte, 0, MaxTextLen), v))
	case verb == 'v' || verb == 's' || verb == 'q':
		_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), String(v))
	default:
		_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), v)
	}
}
