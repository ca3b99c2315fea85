package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/partid/partid/internal/decode"
)

var decodeCommand = command{
	name:    "decode",
	args:    "[flags] [ID...]",
	summary: "print the fields of IDs",
	help: `Prints a picture of one ID's bits, or a table of several IDs. Without
arguments it reads one ID per line from standard input. For example:

  partid decode 8589934593
  partid decode -preset twitter -json < ids.txt
  partid decode -dir ./ids -type OrderID 8589934593 8589934594
`,
	setup: setupDecode,
}

func setupDecode(flags *flag.FlagSet) func([]string) error {
	findLayout := layoutFlags(flags)
	asJSON := flags.Bool("json", false, "print one JSON object per line")

	return func(args []string) error {
		for _, arg := range args {
			// Going on would print fields under a layout that was not meant.
			if name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "="); strings.HasPrefix(arg, "-") && flags.Lookup(name) != nil {
				return usagef("%s follows an ID; put flags first", arg)
			}
		}
		l, err := findLayout()
		if err != nil {
			return err
		}
		return printIDs(decode.Decoder{Layout: l, JSON: *asJSON, Out: os.Stdout}, args)
	}
}

func printIDs(d decode.Decoder, args []string) error {
	var failure error
	rejected := 0
	d.Reject = func(err error) {
		rejected++
		failure = fmt.Errorf("%d of the values could not be decoded", rejected)
		fmt.Fprintln(os.Stderr, "partid decode:", err)
	}
	var err error
	switch {
	case len(args) == 0 || len(args) == 1 && args[0] == "-":
		err = d.Stream(os.Stdin)
	case len(args) == 1: // one failure needs no total
		d.Reject = func(err error) { failure = errors.Unwrap(err) }
		fallthrough
	default:
		err = d.Args(args)
	}
	return cmp.Or(err, failure)
}
