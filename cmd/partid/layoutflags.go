package main

import (
	"flag"

	"github.com/partid/partid/internal/layout"
)

// layoutFlags declares the flags that name an existing layout, and returns
// what finds that layout once they are parsed.
func layoutFlags(flags *flag.FlagSet) func() (*layout.Layout, error) {
	spec := layout.Flags(flags)
	name := flags.String("type", "", "take the layout from the generated type with this `name`")
	dir := flags.String("dir", ".", "`directory` of the package that declares -type")
	return func() (*layout.Layout, error) {
		given := map[string]bool{}
		flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
		switch {
		case given["type"] && *name == "", given["dir"] && *name == "":
			return nil, usagef("no type is named; give one, as in -dir ./ids -type OrderID")
		case given["type"] && *spec != layout.Spec{}:
			return nil, usagef("-type %s has a layout of its own; drop it or the layout flags", *name)
		case given["type"]:
			return layout.Find(*dir, *name)
		}
		l, err := spec.Layout()
		if err != nil {
			return nil, usageError{err}
		}
		l.Type = "ID"
		return l, nil
	}
}
