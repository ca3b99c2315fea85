package dialects

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// A testCase issues an ID for each source row, stores them, and decodes them.
type testCase struct {
	name       string
	flags      string
	parameters map[string]any
	times      []string // each source row's created_at
	want       []string // the ID and its fields, in the order of the IDs; nil if the insert must fail
}

const (
	noon  = "2026-06-01 12:00:00"
	event = "-bits time:41/node:10/seq:12 -epoch 2026-01-01"
)

func rows(n int) []string { return slices.Repeat([]string{noon}, n) }

// everywhere holds the cases for all dialects. In Spark their source is one partition.
var everywhere = []testCase{
	{"default", "-partition 1000", nil, rows(2), []string{"8589934592001 1000 1", "8589934592002 1000 2"}},
	{"start 0", "-preset spark -partition 0", nil, rows(2), []string{"0 0 0", "1 0 1"}},
	{"last partition", "-partition 1073741823", nil, rows(1), []string{"9223372028264841217 1073741823 1"}},
	{"largest ID", "-bits 62/2 -partition 2305843009213693951", nil, rows(3), []string{
		"9223372036854775805 2305843009213693951 1",
		"9223372036854775806 2305843009213693951 2",
		"9223372036854775807 2305843009213693951 3",
	}},
	{"past the largest ID", "-bits 62/2 -partition 2305843009213693951", nil, rows(4), nil},
	{"full partition", "-bits 3/1 -start 0 -partition 5", nil, rows(2), []string{"10 5 0", "11 5 1"}},
	{"overfull partition", "-bits 3/1 -start 0 -partition 5", nil, rows(3), nil},
	{"shift past 32 bits", "-bits 20/20 -partition 1048575", nil, rows(1), []string{"1099510579201 1048575 1"}},
	{"three fields", "-bits region:5/shard:26/seq:33 -partition 3/7", nil, rows(1), []string{"1729382317039812609 3 7 1"}},
	{"parameter", "", map[string]any{"partition": 1000}, rows(1), []string{"8589934592001 1000 1"}},
	{"parameter too large", "", map[string]any{"partition": 1 << 30}, rows(1), nil},
	{"negative parameter", "", map[string]any{"partition": -1}, rows(1), nil},
	{"higher parameter too large", "-bits region:5/shard:26/seq:33", map[string]any{"region": 16, "shard": 1}, rows(1), nil},
	{"time", event + " -partition 5", nil, []string{noon + ".001", noon, noon, "2037-12-31 23:59:59.999"}, []string{
		"54901761638420480 2026-06-01T12:00:00Z 5 0",
		"54901761638420481 2026-06-01T12:00:00Z 5 1",
		"54901761642614784 2026-06-01T12:00:00.001Z 5 0",
		"1588346014920626176 2037-12-31T23:59:59.999Z 5 0",
	}},
	{"seq above the machine", "-preset sonyflake -partition 9", nil, []string{noon + ".019", noon + ".010"}, []string{
		"622075010105737225 2026-06-01T12:00:00.01Z 0 9",
		"622075010105802761 2026-06-01T12:00:00.01Z 1 9",
	}},
	{"overfull tick", "-bits time:41/node:10/seq:1 -epoch 2026-01-01 -partition 5", nil, rows(3), nil},
	{"before the epoch", event + " -partition 5", nil, []string{"2025-12-31 23:59:59.999"}, nil},
	{"time that gives 0", event + " -partition 0", nil, []string{"2026-01-01 00:00:00"}, nil},
	{"after the time field", "-bits time:30/node:10/seq:12 -epoch 2026-01-01 -partition 5", nil, rows(1), nil},
	{"no time", event + " -partition 5", nil, []string{"NULL"}, nil},
}

// values returns the source rows as SQL.
func (c testCase) values() string {
	values := make([]string, len(c.times))
	for i, t := range c.times {
		if values[i] = "('" + t + "')"; t == "NULL" {
			values[i] = "(NULL)"
		}
	}
	return strings.Join(values, ", ")
}

// statements returns those that make a table, fill it from source, and read it.
// The column's name is a keyword.
func (c testCase) statements(t *testing.T, dialect, table, quotedColumn string) (create, insert, query string) {
	part := func(name string) string { return printSQL(t, name, "-column order -dialect "+dialect+" "+c.flags) }
	return "CREATE TABLE " + table + " (" + part("column") + ")",
		"INSERT INTO " + table + " SELECT " + part("issue") + " FROM source",
		"SELECT " + quotedColumn + ", " + part("decode") + " FROM " + table + " ORDER BY 1"
}

// A result is the rows of a case's query, or the error of its insert.
type result struct {
	Rows  [][]string
	Error string
}

// check compares r with what c wants. A failure must have the given text.
func (c testCase) check(t *testing.T, r result, failure string) {
	t.Helper()
	var got []string
	for _, row := range r.Rows {
		for i, cell := range row {
			for _, format := range []string{time.DateTime, time.RFC3339} {
				if moment, err := time.Parse(format, cell); err == nil {
					row[i] = moment.UTC().Format(time.RFC3339Nano)
				}
			}
		}
		got = append(got, strings.Join(row, " "))
	}
	if !slices.Equal(got, c.want) || c.want == nil && !strings.Contains(r.Error, failure) {
		t.Errorf("got %q and the error %.1000q\nwant %q", got, r.Error, c.want)
	}
}
