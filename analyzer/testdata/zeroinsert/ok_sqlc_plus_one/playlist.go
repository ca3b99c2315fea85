// Imports tracks through sqlc queries. The ID is the index plus 1; the bare index goes to another field.
package playlist

import (
	"context"
	"database/sql"

	"example.com/fixtures/zeroinsert/ok_sqlc_plus_one/queries"
)

func Import(ctx context.Context, db *sql.DB, titles []string) error {
	q := queries.New(db)
	for i, title := range titles {
		err := q.AddTrack(ctx, queries.AddTrackParams{
			Position: int64(i),
			ID:       int64(i + 1),
			Title:    title,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
