package dialects

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A script is the input of testdata/run_sql.py.
type script struct {
	Settings   map[string]string
	Parameters map[string]any
	Statements []string
}

var twoPartitions = []string{
	"8589934592001 1000 1", "8589934592002 1000 2", "8589934592003 1000 3",
	"8598524526593 1001 1", "8598524526594 1001 2", "8598524526595 1001 3",
}

// acrossTasks holds the cases whose source is two Spark partitions of three rows.
var acrossTasks = []testCase{
	{name: "claimed range", flags: "-partition 1000 -count 2", want: twoPartitions},
	{name: "range to spare", flags: "-partition 1000 -count 50", want: twoPartitions},
	{name: "range as parameters", parameters: map[string]any{"partition": 1000, "partition_count": 2}, want: twoPartitions},
	{name: "too few claimed", flags: "-partition 1000 -count 1"},
	{name: "too few claimed, as parameters", parameters: map[string]any{"partition": 1000, "partition_count": 1}},
	{name: "range past the last partition", parameters: map[string]any{"partition": 1<<30 - 1, "partition_count": 2}},
	{name: "count past the last partition", flags: "-partition 1073741823", parameters: map[string]any{"partition_count": 2}},
	{name: "full partitions", flags: "-bits 3/2 -partition 6 -count 2", want: []string{"25 6 1", "26 6 2", "27 6 3", "29 7 1", "30 7 2", "31 7 3"}},
	{name: "overfull partitions", flags: "-bits 3/1 -partition 6 -count 2"},
}

// Without ANSI mode an overflow is silent, and without code generation another
// implementation evaluates the expression.
var sparkModes = map[string]map[string]string{
	"defaults": {},
	"not ANSI, interpreted": {
		"spark.sql.ansi.enabled":        "false",
		"spark.sql.codegen.wholeStage":  "false",
		"spark.sql.codegen.factoryMode": "NO_CODEGEN",
	},
}

func TestSparkAndHive(t *testing.T) {
	var scripts []script
	var checks []func(result)
	add := func(c testCase, dialect, mode, source string) {
		s := script{Settings: maps.Clone(sparkModes[mode]), Parameters: map[string]any{"partition_count": 1, "shard_count": 1}}
		for name, value := range c.parameters {
			s.Parameters[name] = value
			s.Settings[name] = fmt.Sprint(value) // for Hive's ${name}
		}
		create, insert, query := c.statements(t, dialect, fmt.Sprint("target", len(scripts)), "`order`")
		s.Statements = []string{"CREATE OR REPLACE TEMPORARY VIEW source AS " + source, create + " USING parquet", insert, query}
		scripts = append(scripts, s)
		checks = append(checks, func(r result) {
			t.Run(strings.Join([]string{dialect, mode, c.name}, "/"), func(t *testing.T) {
				c.check(t, r, map[string]string{"spark": "partid needs", "hive": "is not true"}[dialect])
			})
		})
	}
	for _, c := range everywhere {
		source := "SELECT /*+ REPARTITION(1) */ CAST(col1 AS TIMESTAMP) AS created_at FROM VALUES " + c.values()
		add(c, "spark", "defaults", source)
		add(c, "hive", "defaults", source)
	}
	// The optimizer evaluates this one itself, with no task.
	add(everywhere[0], "spark", "defaults", "SELECT * FROM VALUES (1), (2)")
	for _, c := range acrossTasks {
		for mode := range sparkModes {
			add(c, "spark", mode, "SELECT * FROM range(0, 6, 1, 2)")
		}
	}

	dir := t.TempDir()
	data, err := json.Marshal(scripts)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "scripts.json"), data, 0o600))
	must(t, submit(t, dir, "run_sql.py", "scripts.json", "results.json"))
	data, err = os.ReadFile(filepath.Join(dir, "results.json"))
	must(t, err)
	var results []result
	must(t, json.Unmarshal(data, &results))
	for i, check := range checks {
		check(results[i])
	}
}
