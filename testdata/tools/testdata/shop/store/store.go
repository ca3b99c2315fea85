// Package store has the shop's SQL, and knows nothing of its IDs.
package store

import "database/sql"

//go:generate go tool partid schema migrations

// AddClick stores a click under a key.
func AddClick(db *sql.DB, key int64, page string) error {
	_, err := db.Exec("INSERT INTO clicks (click_no, page) VALUES (?, ?)", key, page)
	return err
}
