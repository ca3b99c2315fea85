// Inserts an EventID into a column that the schema file declares DOUBLE, which rounds it.
package features

import (
	"database/sql"

	"example.com/fixtures/ids"
)

//go:generate go tool partid schema schema.sql

func Add(db *sql.DB, event ids.EventID, weight float64) error {
	_, err := db.Exec("INSERT INTO features (weight, event_id) VALUES (?, ?)", weight, event.Int64()) // want `EventID has 63 bits and the DOUBLE column features.event_id holds 53, so neighbouring values are stored as one; make it a BIGINT`
	return err
}
