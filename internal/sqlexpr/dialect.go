package sqlexpr

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A dialect holds the format strings in which the engines differ. What is
// shifted is made 64 bits wide first: in Spark, shiftleft(1000, 33) is 2000.
type dialect struct {
	quote  string // around an identifier
	column string // what follows the name in the column's definition

	literal   string // an integer
	parameter string // a 64-bit integer that the caller binds, from its name
	left      string // shift, from a value and a width
	right     string
	divide    string // integer division

	// rowIndex counts the statement's rows from 0. Where task is not empty, it
	// is the number of the row's task, and rowIndex counts within the task.
	rowIndex, task string

	// guard gives a value where a condition holds, and otherwise fails the
	// statement: from the condition, the value and a message. MySQL, PostgreSQL
	// and SQLite have no function that raises an error, so they provoke one that
	// quotes the message. PostgreSQL's planner evaluates no concat ahead of time.
	guard string

	toMicros   string // Unix microseconds, from a timestamp
	fromMicros string // the reverse
}

var dialects = map[string]dialect{
	"spark": {
		quote: "`", column: "BIGINT NOT NULL",
		literal: "%dL", parameter: "CAST(:%s AS BIGINT)",
		left: "shiftleft(%s, %d)", right: "shiftright(%s, %d)", divide: "(%s DIV %s)",
		// A subtraction goes on counting past 2^33 rows, where a mask would start again.
		rowIndex: "(monotonically_increasing_id() - shiftleft(CAST(spark_partition_id() AS BIGINT), 33))",
		task:     "spark_partition_id()",
		guard:    "CASE WHEN %[1]s\n  THEN %[2]s\n  ELSE raise_error('%[3]s')\nEND",
		toMicros: "unix_micros(%s)", fromMicros: "timestamp_micros(%s)",
	},
	"hive": {
		quote: "`", column: "BIGINT",
		literal: "%dL", parameter: "CAST(${%s} AS BIGINT)",
		left: "shiftleft(%s, %d)", right: "shiftright(%s, %d)", divide: "(%s DIV %s)",
		rowIndex:   "(row_number() OVER (ORDER BY 1) - 1L)",
		guard:      "CASE WHEN assert_true(%[1]s) IS NULL\n  THEN %[2]s\nEND",
		toMicros:   "CAST(CAST(%s AS DECIMAL(20,6)) * 1000000 AS BIGINT)",
		fromMicros: "CAST(CAST(%s AS DECIMAL(19,0)) * 0.000001BD AS TIMESTAMP)",
	},
	"mysql": {
		quote: "`", column: "BIGINT NOT NULL PRIMARY KEY",
		literal: "%d", parameter: "CAST(:%s AS SIGNED)",
		left: "(%s << %d)", right: "(%s >> %d)", divide: "(%s DIV %s)",
		rowIndex:   "(row_number() OVER () - 1)",
		guard:      "CASE WHEN %[1]s\n  THEN CAST(%[2]s AS SIGNED)\n  ELSE 9223372036854775807 + length('%[3]s')\nEND",
		toMicros:   "CAST(unix_timestamp(%s) * 1000000 AS SIGNED)",
		fromMicros: "timestampadd(MICROSECOND, %s, TIMESTAMP '1970-01-01 00:00:00')",
	},
	"postgresql": {
		quote: `"`, column: "BIGINT NOT NULL PRIMARY KEY",
		literal: "%d", parameter: "CAST(:%s AS BIGINT)",
		left: "(CAST(%s AS BIGINT) << %d)", right: "(%s >> %d)", divide: "(%s / %s)",
		rowIndex:   "(row_number() OVER () - 1)",
		guard:      "CASE WHEN %[1]s\n  THEN %[2]s\n  ELSE CAST(concat('%[3]s') AS BIGINT)\nEND",
		toMicros:   "CAST(extract(epoch FROM %s) * 1000000 AS BIGINT)",
		fromMicros: "TIMESTAMPTZ 'epoch' + (%s) * INTERVAL '1 microsecond'",
	},
	"sqlite": {
		// SQLite reads an unknown name in double quotes as a string, and gives
		// an INTEGER PRIMARY KEY a number of its own in place of NULL.
		quote: "`", column: "BIGINT NOT NULL PRIMARY KEY",
		literal: "%d", parameter: "CAST(:%s AS BIGINT)",
		left: "(%s << %d)", right: "(%s >> %d)", divide: "(%s / %s)",
		rowIndex:   "(row_number() OVER () - 1)",
		guard:      "CASE WHEN %[1]s\n  THEN %[2]s\n  ELSE json_extract('{}', '%[3]s')\nEND",
		toMicros:   "CAST(round((julianday(%s) - 2440587.5) * 86400000) AS BIGINT) * 1000",
		fromMicros: "strftime('%%Y-%%m-%%d %%H:%%M:%%f', (%s) / 1e6, 'unixepoch')",
	},
}

// aliases holds other names that people use for the dialects.
var aliases = map[string]string{"mariadb": "mysql", "postgres": "postgresql", "sqlite3": "sqlite"}

// Dialects lists the names of the dialects.
func Dialects() string { return strings.Join(slices.Sorted(maps.Keys(dialects)), ", ") }

func findDialect(name string) (dialect, error) {
	lower := strings.ToLower(name)
	d, ok := dialects[cmp.Or(aliases[lower], lower)]
	if !ok {
		return dialect{}, fmt.Errorf("unknown -dialect %.40q; use one of %s", name, Dialects())
	}
	return d, nil
}

func (d dialect) integer(v int64) string { return fmt.Sprintf(d.literal, v) }

func (d dialect) identifier(name string) string { return d.quote + name + d.quote }

// shift applies d.left or d.right.
func shift(format, value string, width int) string {
	if width == 0 {
		return value
	}
	return fmt.Sprintf(format, value, width)
}
