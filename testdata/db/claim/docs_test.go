package claim_test

import (
	"context"
	"database/sql"
	"os"
	"regexp"
	"strings"
	"testing"

	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime/claim"
	"github.com/partid/partid/testdata/db/dbtest"
)

func newGenerator(ctx context.Context, db *sql.DB) (*ids.OrderIDGenerator, error) {
	store, err := claim.Open(ctx, db, claim.PostgreSQL, "orders")
	if err != nil {
		return nil, err
	}
	return ids.ClaimOrderIDGenerator(ctx, store)
}

func TestDocsExamples(t *testing.T) {
	d := dbtest.New(t, dbtest.PostgreSQL)
	f := fixture{t, d, d.Open(t)}
	ctx, store := t.Context(), f.open("orders")
	wantPartition := func(want int64, gen *ids.OrderIDGenerator, err error) {
		t.Helper()
		f.check(err)
		if id, err := gen.Next(); id.Partition() != want {
			t.Errorf("got partition %d, %v; want %d", id.Partition(), err, want)
		}
	}
	for start := range int64(2) {
		gen, err := newGenerator(ctx, f.db)
		wantPartition(1+start, gen, err)
	}
	for range 2 {
		gen, err := ids.ClaimOrderIDGenerator(ctx, store.Key("2026-03/orders.csv"))
		wantPartition(3, gen, err)
	}
	first, err := ids.ClaimOrderIDPartitions(ctx, store, 200)
	f.check(err)
	f.wantPartitions(store, 1, first+200)
}

func TestDocsQuoteTheseExamples(t *testing.T) {
	page, pageErr := os.ReadFile("../../../docs/claims.md")
	source, sourceErr := os.ReadFile("docs_test.go")
	blocks := regexp.MustCompile("(?ms)^```go\n(.*?)^```").FindAllSubmatch(page, -1)
	if len(blocks) == 0 {
		t.Fatal("no examples:", pageErr, sourceErr)
	}
	for _, block := range blocks {
		if !strings.Contains(string(source), string(block[1])) {
			t.Errorf("docs/claims.md has code that this file lacks:\n%s", block[1])
		}
	}
}
