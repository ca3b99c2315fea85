package runtime

import (
	"reflect"
	"strconv"
)

// Value returns the ID v for database/sql. An unset ID is an error, because a
// database would take NULL or 0 as a request to choose the ID itself.
func (l *Layout) Value(v int64) (any, error) {
	if v < 0 {
		return nil, l.errorf(ErrUnset, "the zero value is no ID; assign one, or use *%s for an optional reference", l.Type)
	}
	return v, nil
}

// Scan sets dst from a database's integer or its text. It refuses a float,
// which may already have lost the low bits.
func Scan(l *Layout, dst *Word, src any) error {
	switch src := src.(type) {
	case int64:
		return dst.set(l.FromInt64(src))
	case []byte:
		return dst.set(l.parse(src))
	case string:
		return dst.set(l.Parse(src))
	case nil:
		return l.errorf(ErrUnset, "cannot scan NULL; use *%s for an optional reference", l.Type)
	}
	switch v := reflect.ValueOf(src); {
	case v.CanInt():
		return dst.set(l.FromInt64(v.Int()))
	case v.CanUint():
		return dst.set(l.Parse(strconv.FormatUint(v.Uint(), 10)))
	}
	return l.errorf(ErrSyntax, "cannot scan a %T; keep IDs in a BIGINT column", src)
}
