package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/partid/partid/internal/sqlexpr"
)

var sqlCommand = command{
	name:    "sql",
	args:    "[flags]",
	summary: "print the SQL that stores, issues and decodes IDs",
	help: `Prints a column definition, an expression that gives each row of a SELECT
its own ID, and a select list that decodes one. For a Spark job that has
claimed the 8 partitions from 1000 up:

  partid sql -dialect spark -type OrderID -partition 1000 -count 8

Without -partition and -count, the expression has named parameters for them.
`,
	setup: setupSQL,
}

func setupSQL(flags *flag.FlagSet) func([]string) error {
	findLayout := layoutFlags(flags)
	var o sqlexpr.Options
	flags.StringVar(&o.Dialect, "dialect", "spark", "`name` of the engine: "+sqlexpr.Dialects())
	flags.StringVar(&o.Column, "column", "id", "`name` of the ID column")
	flags.StringVar(&o.TimeColumn, "time-column", "created_at", "`name` of the column that gives each row's time, in a time layout")
	flags.Func("partition", "claimed `number` to issue from; with several partition fields, one for each, as in 3/1000", func(text string) error {
		o.Partition = nil
		for part := range strings.SplitSeq(text, "/") {
			v, err := strconv.ParseInt(part, 10, 64)
			if err != nil {
				return errors.New("want whole numbers, as in 1000 or 3/1000")
			}
			o.Partition = append(o.Partition, v)
		}
		return nil
	})
	flags.Func("count", "`number` of partitions claimed for a Spark job, from -partition up", func(text string) (err error) {
		if o.Count, err = strconv.ParseInt(text, 10, 64); err != nil || o.Count < 1 {
			return errors.New("want a whole number, 1 or more")
		}
		return nil
	})
	only := flags.String("only", "", "print just this `part`, without comments: column, issue or decode")

	return func(args []string) error {
		if len(args) > 0 {
			return usagef("unexpected argument %.40q; this command takes only flags, as in -dialect mysql", args[0])
		}
		l, err := findLayout()
		if err != nil {
			return err
		}
		sql, err := sqlexpr.For(l, o)
		if err != nil {
			return usageError{err}
		}
		text, ok := map[string]string{
			"column": sql.Column,
			"issue":  sql.Issue,
			"decode": sql.Decode,
			"":       fmt.Sprintf(sqlPage, l.Type, l, sql.Column, sql.Issue, sql.Decode),
		}[*only]
		if !ok {
			return usagef("unknown -only %.40q; use column, issue or decode", *only)
		}
		_, err = fmt.Println(text)
		return err
	}
}

const sqlPage = `-- %s: %s

-- The column.
%s

-- An ID for each row. Use it in one SELECT, with partitions that nothing else issues from.
%s

-- The fields of an ID.
%s`
