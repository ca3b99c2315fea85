// Package drivers opens SQLite, which keeps 0, and no other database.
package drivers

import "database/sql"

func Seed(names []string) {
	db, _ := sql.Open("sqlite3", "cache.db")
	for i, name := range names {
		db.Exec("INSERT INTO names (id, name) VALUES (?, ?)", i, name)
	}
}
