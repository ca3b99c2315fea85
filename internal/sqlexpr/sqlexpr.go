// Package sqlexpr writes the SQL that stores, issues and decodes a layout's IDs.
package sqlexpr

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/partid/partid/runtime"
)

// Options holds the flags of partid sql.
type Options struct {
	Dialect    string
	Column     string // holds the IDs
	TimeColumn string // holds the time from which a time layout's ID is issued

	// Partition has a value for each partition field, and Count says how many
	// numbers of the lowest field were claimed, from that value up. Whichever is
	// left out becomes a parameter of the expression.
	Partition []int64
	Count     int64
}

// SQL holds fragments for the user's own statements.
type SQL struct {
	Column string // for CREATE TABLE
	Issue  string // an expression that gives each row of a SELECT its own ID
	Decode string // a select list with one item for each field
}

// Names are quoted as well, since they may be keywords. Quoting alone would
// not do: Spark and Hive substitute ${...} even between quotes.
var columnName = regexp.MustCompile(`^[\pL\pM\pN_]{1,64}$`)

// For returns the SQL for the layout l.
func For(l *runtime.Layout, o Options) (SQL, error) {
	d, err := findDialect(o.Dialect)
	if err != nil {
		return SQL{}, err
	}
	for _, name := range []string{o.Column, o.TimeColumn} {
		if !columnName.MatchString(name) {
			return SQL{}, fmt.Errorf("column name %.80q: use 1 to 64 letters, digits and underscores", name)
		}
	}
	issue, err := d.issue(l, o)
	if err != nil {
		return SQL{}, err
	}
	return SQL{Column: d.identifier(o.Column) + " " + d.column, Issue: issue, Decode: d.decode(l, o.Column)}, nil
}

func (d dialect) decode(l *runtime.Layout, column string) string {
	items := make([]string, len(l.Fields))
	for i, f := range l.Fields {
		value := shift(d.right, d.identifier(column), f.Shift)
		if i > 0 {
			value += " & " + d.integer(f.Max())
		}
		if f.Name == runtime.TimeField {
			value = fmt.Sprintf(d.fromMicros, fmt.Sprintf("%s + %s * %s",
				d.integer(l.TimeOf(0).UnixMicro()), value, d.integer(l.Tick.Microseconds())))
		}
		items[i] = value + " AS " + d.identifier(column+"_"+f.Name)
	}
	return strings.Join(items, ",\n")
}
