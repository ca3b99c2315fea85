package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/partid/partid/internal/schema"
)

var schemaCommand = command{
	name:    "schema",
	args:    "[-output FILE] PATH...",
	summary: "tell the checks what your tables are",
	help: `Schema reads .sql files, dumps and migration folders, in the order given, and
writes the tables that they leave to a Go file. The checks then know those tables
in that file's package, and in every package that imports it. For example:

  //go:generate go tool partid schema ../migrations
`,
	setup: func(flags *flag.FlagSet) func([]string) error {
		output := flags.String("output", "partid_schema.go", "the Go `file` to write")
		return func(paths []string) error {
			if len(paths) == 0 {
				return usagef("name a .sql file or a folder of migrations")
			}
			for _, path := range paths {
				if strings.HasPrefix(path, "-") {
					return usagef("put %s before the paths, or write ./%[1]s for a file of that name", path)
				}
			}
			tables, err := schema.Read(paths)
			if err != nil {
				return err
			}
			if err := schema.Write(*output, tables); err != nil {
				return err
			}
			if len(tables) == 0 {
				fmt.Fprintf(os.Stderr, "partid schema: found no tables in %s\n", strings.Join(paths, ", "))
			}
			return nil
		}
	},
}
