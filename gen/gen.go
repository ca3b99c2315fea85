// Package gen writes the Go source of ID types. It is what partid gen runs,
// for programs that generate code themselves.
package gen

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/partid/partid/internal/gofile"
	"github.com/partid/partid/internal/layout"
)

const command = "gen"

// A Layout holds the layout flags of partid gen, in the string fields Bits,
// Start, Epoch, Tick and Preset. The zero value is the default layout.
type Layout = layout.Spec

// A Config says what to generate.
type Config struct {
	Types  []string // the names of the types, which share the layout
	Layout Layout

	// Output is the file to write; the types join the package in its directory.
	// The default is the first type in lower case plus "_partid.go".
	Output string
}

// A ConfigError is a fault in the [Config] itself, whatever the package holds.
type ConfigError struct{ error }

// Generate writes the file that c describes. It changes nothing on an error,
// or if the file is up to date. The package does not have to compile.
func Generate(c Config) error {
	l, err := c.check()
	if err != nil {
		return ConfigError{err}
	}
	path := c.Output
	if path == "" {
		path = strings.ToLower(c.Types[0]) + "_partid.go"
	}
	pkg, err := gofile.Load(path)
	if err != nil {
		return err
	}
	if err := checkPrevious(pkg, path, c.Types, l); err != nil {
		return err
	}
	src, err := render(pkg, c.Types, l)
	if err != nil {
		return err
	}
	return gofile.Write(path, command, src)
}

func (c Config) check() (*layout.Layout, error) {
	if len(c.Types) == 0 {
		return nil, errors.New("no type is named; give one, as in -type OrderID")
	}
	for i, name := range c.Types {
		if err := checkTypeName(name); err != nil {
			return nil, err
		}
		if slices.Contains(c.Types[:i], name) {
			return nil, fmt.Errorf("-type names %s twice; name it once", name)
		}
	}
	l, err := c.Layout.Layout()
	if err != nil || !l.IsTime() {
		return l, err
	}
	switch now := time.Now(); {
	case now.Before(l.TimeOf(0)):
		return nil, fmt.Errorf("the epoch, %s, is in the future; give an -epoch before the first ID", timestamp(l.TimeOf(0)))
	case !now.Before(l.End()):
		return nil, fmt.Errorf("the time field ran out at %s; give it more bits, a longer -tick or a later -epoch", timestamp(l.End()))
	}
	return l, nil
}

func timestamp(t time.Time) string { return t.Format(time.RFC3339Nano) }

// checkPrevious refuses to change the layout of a type that the file at path
// has. Nor does it drop a type that another directive would then write afresh,
// with no marker left to compare.
func checkPrevious(pkg *gofile.Package, path string, types []string, l *layout.Layout) error {
	old, err := gofile.Previous(path, command)
	if err != nil {
		return err
	}
	for _, m := range layout.Scan(old) {
		switch {
		case !slices.Contains(types, m.Type):
			if pos, ok := pkg.InDirectives[m.Type]; ok {
				return fmt.Errorf("%s: this directive names %s, which %s holds and would lose; give each directive a file of its own, "+
					"and to move a type, keep its layout and delete %[3]s", pos, m.Type, path)
			}
		case m.Err != nil:
			return fmt.Errorf("%s:%d: cannot tell whether the layout of %s has changed (%w); restore the file, or delete it",
				path, m.Line, m.Type, m.Err)
		case m.Layout.String() != l.String():
			return fmt.Errorf("%s:%d: %s has the layout %q, and stored IDs would decode differently under %q; if that is meant, delete %[1]s",
				path, m.Line, m.Type, m.Layout, l)
		}
	}
	return nil
}
