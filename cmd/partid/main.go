// Partid generates typed 64-bit IDs, and works with the IDs and tables of a
// program that uses them. Run it without arguments for a list of its commands.
//
// Given this line in a package,
//
//	//go:generate go tool partid gen -type OrderID
//
// go generate writes orderid_partid.go, which declares OrderID, its
// constructors, its encodings and a generator that issues it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// A command is one of partid's subcommands.
type command struct {
	name    string
	args    string // what follows the name in the usage line
	summary string // one line for the list of commands
	help    string // what -h says above the flags, with an example
	// setup declares the flags, and returns what to run on the arguments after them.
	setup func(*flag.FlagSet) func(args []string) error
}

var commands = []command{genCommand, schemaCommand, decodeCommand, sqlCommand, goplsCommand, versionCommand}

// A usageError is a mistake on the command line. It exits with 2, and other errors with 1.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func main() {
	if len(os.Args) < 2 {
		printCommands(os.Stderr)
		os.Exit(2)
	}
	name, args := os.Args[1], os.Args[2:]
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, name) {
		if len(args) == 0 {
			printCommands(os.Stdout)
			return
		}
		name, args = args[0], []string{"-h"}
	}
	if err := run(name, args); err != nil {
		fmt.Fprintf(os.Stderr, "partid %s: %v\n", name, err)
		if _, misused := errors.AsType[usageError](err); misused {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func run(name string, args []string) error {
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if i < 0 {
		return usagef("unknown command; run partid help for the list")
	}
	c := commands[i]
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard) // a bad flag gets one line, not the whole usage
	action := c.setup(flags)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Printf("usage: partid %s %s\n\n%s\n", c.name, c.args, c.help)
		flags.SetOutput(os.Stdout)
		flags.PrintDefaults()
		return nil
	case err != nil:
		return usagef("%w; run partid %s -h for the flags", err, name)
	}
	return action(flags.Args())
}

func printCommands(w io.Writer) {
	var list strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&list, "  %-8s %s\n", c.name, c.summary)
	}
	_, _ = fmt.Fprintf(w, `partid generates typed 64-bit IDs that need no ID server.

usage: partid COMMAND [flags] [arguments]

%s
For example, put this line in a Go file and run go generate:

  //go:generate go tool partid gen -type OrderID

Run partid COMMAND -h for more.
`, &list)
}
