package dialects

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/partid/partid/runtime/claim"
	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

// jobRows is the number of rows that testdata/job.py writes.
const jobRows = 3000

// runJob runs testdata/job.py, and returns the lines "id,line" that it wrote.
func runJob(t *testing.T, first, count, partitions int64) ([]string, error) {
	dir := t.TempDir()
	issue := printSQL(t, "issue", "-dialect spark -dir ../shop -type CustomerID")
	must(t, os.WriteFile(filepath.Join(dir, "issue.sql"), []byte(issue), 0o600))
	jobErr := submit(t, dir, "job.py", fmt.Sprint(first), fmt.Sprint(count), fmt.Sprint(partitions))
	paths, err := filepath.Glob(filepath.Join(dir, "rows", "*.csv"))
	must(t, err)
	var lines []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		lines = append(lines, strings.Fields(string(text))...)
	}
	return lines, jobErr
}

func TestTwoSparkRunsAndGoShareATable(t *testing.T) {
	ctx, db := t.Context(), dbtest.New(t, dbtest.MySQL).Open(t)
	// AUTO_INCREMENT is there to renumber an ID of 0, should one come.
	dbtest.Exec(t, db, "CREATE TABLE customers (id BIGINT AUTO_INCREMENT PRIMARY KEY, origin VARCHAR(40))")
	store, err := claim.Open(ctx, db, claim.MySQL, "customers")
	must(t, err)

	type place struct{ partition, seq int64 }
	meant := map[string]place{} // by origin
	var args []any
	insert := func() {
		dbtest.Exec(t, db, "INSERT INTO customers VALUES (?, ?)"+strings.Repeat(", (?, ?)", len(args)/2-1), args...)
		args = nil
	}
	spark := func(name string, count, partitions int64) {
		first, err := shop.ClaimCustomerIDPartitions(ctx, store, count)
		must(t, err)
		lines, err := runJob(t, first, count, partitions)
		must(t, err)
		for _, text := range lines {
			id, line, _ := strings.Cut(text, ",")
			args = append(args, id, name+" "+line)
		}
		insert()
		size := jobRows / partitions // spark.range cuts its rows into equal runs
		for line := range int64(jobRows) {
			meant[fmt.Sprint(name, " ", line)] = place{first + line/size, line%size + 1}
		}
	}

	spark("first run", 4, 4)
	generator, err := shop.ClaimCustomerIDGenerator(ctx, store)
	must(t, err)
	for line := range int64(100) {
		id, err := generator.Next()
		must(t, err)
		origin := fmt.Sprint("Go ", line)
		args, meant[origin] = append(args, id, origin), place{5, line + 1}
	}
	insert()
	spark("second run", 8, 6)

	stored := dbtest.Map[string, shop.CustomerID](t, db, "SELECT origin, id FROM customers")
	if len(stored) != len(meant) {
		t.Fatalf("the table has %d rows, want %d", len(stored), len(meant))
	}
	for origin, id := range stored {
		if got := (place{id.Partition(), id.Seq()}); got != meant[origin] {
			t.Fatalf("%s has ID %v, which is %+v; want %+v", origin, id, got, meant[origin])
		}
	}
}

func TestAJobWithTooManyPartitionsWritesNothing(t *testing.T) {
	lines, err := runJob(t, 1, 3, 4)
	if len(lines) > 0 || err == nil || !strings.Contains(err.Error(), "USER_RAISED_EXCEPTION") {
		t.Errorf("wrote %d rows, with the error %.2000v", len(lines), err)
	}
}
