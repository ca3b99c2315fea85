// Stores samples through sqlc queries whose key is a RowID, which may be 0.
// The insert is in a generated file, so the report belongs here.
package ingest

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
	"example.com/fixtures/zeroinsert/bad_sqlc_typed/queries"
)

func Ingest(ctx context.Context, db *sql.DB, gen *ids.RowIDGenerator, metrics []string) error {
	q := queries.New(db)
	for _, metric := range metrics {
		id, err := gen.Next()
		if err != nil {
			return err
		}
		if err := q.AddSample(ctx, queries.AddSampleParams{SampleID: id, Metric: metric}); err != nil { // want `id may be 0, and MySQL renumbers 0 if samples.sample_id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
			return err
		}
	}
	return nil
}
