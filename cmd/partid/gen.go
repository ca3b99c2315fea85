package main

import (
	"errors"
	"flag"
	"strings"

	"github.com/partid/partid/gen"
	"github.com/partid/partid/internal/layout"
)

var genCommand = command{
	name:    "gen",
	args:    "-type NAME[,NAME...] [flags]",
	summary: "write ID types and their generators into a package",
	help: `Gen writes a Go file that declares each named ID type, with its constructors,
encodings and generator. Put a line like these in the package and run go generate:

  //go:generate go tool partid gen -type OrderID,UserID
  //go:generate go tool partid gen -type LineID -bits region:5/shard:26/seq:33
  //go:generate go tool partid gen -type EventID -bits time:41/node:10/seq:12 -epoch 2026-01-01
`,
	setup: func(flags *flag.FlagSet) func([]string) error {
		var config gen.Config
		flags.Func("type", "comma-separated `names` of the types (required)", func(names string) error {
			config.Types = append(config.Types, strings.Split(names, ",")...)
			return nil
		})
		flags.StringVar(&config.Output, "output", "", "`file` to write (default: the first type in lower case plus _partid.go)")
		spec := layout.Flags(flags)
		return func(args []string) error {
			if len(args) > 0 {
				return usagef("unexpected argument %.40q; name types as in -type OrderID,UserID, with no space after a comma", args[0])
			}
			config.Layout = *spec
			err := gen.Generate(config)
			if _, misused := errors.AsType[gen.ConfigError](err); misused {
				return usageError{err}
			}
			return err
		}
	},
}
