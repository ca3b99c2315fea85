// Imports products through sqlc queries, passing the index as the ID. The first product gets 0.
package catalog

import (
	"context"
	"database/sql"

	"example.com/fixtures/zeroinsert/bad_sqlc_params/queries"
)

func Import(ctx context.Context, db *sql.DB, titles []string) error {
	q := queries.New(db)
	for i, title := range titles {
		err := q.CreateProduct(ctx, queries.CreateProductParams{ // want `i may be 0, and MySQL renumbers 0 if products.id is AUTO_INCREMENT; count from 1`
			ID:    int64(i),
			Title: title,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
