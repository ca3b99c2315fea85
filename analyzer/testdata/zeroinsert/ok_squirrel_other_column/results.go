// Builds an insert with squirrel. The index from 0 goes to place; the id is a UserID, which counts from 1.
package results

import (
	"database/sql"

	sq "github.com/Masterminds/squirrel"

	"example.com/fixtures/ids"
)

func Save(db *sql.DB, finishers []ids.UserID) error {
	insert := sq.Insert("results").Columns("place", "id")
	for place, user := range finishers {
		insert = insert.Values(place, user)
	}
	_, err := insert.RunWith(db).Exec()
	return err
}
