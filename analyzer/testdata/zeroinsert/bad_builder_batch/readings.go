// Writes readings in one statement built with strings.Builder. A RowID in the batch may be 0.
package readings

import (
	"context"
	"database/sql"
	"strings"

	"example.com/fixtures/ids"
)

type Reading struct {
	ID     ids.RowID
	Sensor string
}

func Flush(ctx context.Context, db *sql.DB, batch []Reading) error {
	if len(batch) == 0 {
		return nil
	}
	var query strings.Builder
	query.WriteString("INSERT INTO readings (id, sensor) VALUES ")
	args := make([]any, 0, 2*len(batch))
	for i, r := range batch {
		if i > 0 {
			query.WriteByte(',')
		}
		query.WriteString("(?, ?)")
		args = append(args, r.ID, r.Sensor)
	}
	_, err := db.ExecContext(ctx, query.String(), args...) // want `r.ID may be 0, and MySQL renumbers 0 if readings.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
