// validate fails for ID 0, and a failure stops the insert.
package app

import (
	"database/sql"
	"errors"

	"example.com/fixtures/ids"
)

type Row struct {
	ID   ids.RowID
	Name string
}

func (r Row) validate() error {
	var errs []error
	if r.ID.Int64() <= 0 {
		errs = append(errs, errors.New("id must be positive"))
	}
	if r.Name == "" {
		errs = append(errs, errors.New("name is empty"))
	}
	return errors.Join(errs...)
}

func Save(db *sql.DB, r Row) error {
	if err := r.validate(); err != nil {
		return err
	}
	_, err := db.Exec("INSERT INTO items (id, name) VALUES (?, ?)", r.ID, r.Name)
	return err
}
