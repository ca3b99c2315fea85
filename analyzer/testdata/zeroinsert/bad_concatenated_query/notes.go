// Saves a note in a table whose prefix is configured. The Int64 of a RowID may be 0.
package notes

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const columns = "note_id, body"

type Store struct {
	DB     *sql.DB
	Prefix string
}

func (s *Store) Save(id ids.RowID, body string) error {
	query := "INSERT INTO " + s.Prefix + "notes (" + columns + ") VALUES (?, ?)"
	_, err := s.DB.Exec(query, id.Int64(), body) // want `id may be 0, and MySQL renumbers 0 if note_id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
