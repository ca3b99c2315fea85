package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
)

var versionCommand = command{
	name:    "version",
	summary: "print partid's version",
	help:    "Version prints the version of partid, and of the Go that built it.",
	setup: func(*flag.FlagSet) func([]string) error {
		return func(args []string) error {
			if len(args) > 0 {
				return usagef("unexpected argument %q", args[0])
			}
			info, ok := debug.ReadBuildInfo()
			if !ok {
				return errors.New("this program was built without module information")
			}
			version := cmp.Or(info.Main.Version, "(devel)")
			if r := info.Main.Replace; r != nil { // the required version is not what runs
				version = r.Version + " from " + r.Path
			}
			fmt.Println("partid", version, info.GoVersion)
			return nil
		}
	},
}
