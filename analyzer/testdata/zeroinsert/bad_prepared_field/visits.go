// Keeps prepared statements in a struct. The insert takes a RowID, which may be 0; the delete is harmless.
package visits

import (
	"database/sql"

	"example.com/fixtures/ids"
)

type Store struct {
	add, remove *sql.Stmt
}

func NewStore(db *sql.DB) (*Store, error) {
	s := new(Store)
	var err error
	if s.add, err = db.Prepare("INSERT INTO visits (id, path) VALUES (?, ?)"); err != nil {
		return nil, err
	}
	if s.remove, err = db.Prepare("DELETE FROM visits WHERE id = ?"); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Store) Add(id ids.RowID, path string) error {
	_, err := s.add.Exec(id, path) // want `id may be 0, and MySQL renumbers 0 if visits.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}

func (s *Store) Remove(id ids.RowID) error {
	_, err := s.remove.Exec(id)
	return err
}
