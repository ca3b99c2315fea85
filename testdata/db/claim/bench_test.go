package claim_test

import (
	"testing"

	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime/claim"
	"github.com/partid/partid/testdata/db/dbtest"
)

// BenchmarkClaim times a counter's claim beside its floor, one committed UPDATE.
func BenchmarkClaim(b *testing.B) {
	for _, kind := range dbtest.Kinds {
		d := dbtest.New(b, kind)
		if kind == dbtest.SQLite {
			d = d.With("_sync=EXTRA") // as a claim commits
		}
		db := d.Open(b)
		store, err := claim.Open(b.Context(), db, dialects[kind], "orders")
		if err != nil {
			b.Fatal(err)
		}
		b.Run(string(kind)+"/claim", func(b *testing.B) {
			for b.Loop() {
				if _, err := ids.ClaimOrderIDGenerator(b.Context(), store); err != nil {
					b.Fatal(err)
				}
			}
		})
		dbtest.Exec(b, db, "CREATE TABLE counter (n BIGINT)")
		dbtest.Exec(b, db, "INSERT INTO counter VALUES (0)")
		b.Run(string(kind)+"/update", func(b *testing.B) {
			for b.Loop() {
				dbtest.Exec(b, db, "UPDATE counter SET n = n + 1")
			}
		})
	}
}
