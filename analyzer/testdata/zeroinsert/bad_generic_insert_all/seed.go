// A generic helper asks a callback for each row's args.
package seed

import (
	"database/sql"
)

func insertAll[T any](db *sql.DB, query string, items []T, args func(T) []any) error {
	for _, it := range items {
		if _, err := db.Exec(query, args(it)...); err != nil {
			return err
		}
	}
	return nil
}

type genre struct {
	id   int
	name string
}

func Genres(db *sql.DB, names []string) error {
	var gs []genre
	for i, n := range names {
		gs = append(gs, genre{i, n})
	}
	return insertAll(db, "INSERT INTO genres (id, name) VALUES (?, ?)", gs, func(g genre) []any { // want `i may be 0, and MySQL renumbers 0 if genres.id is AUTO_INCREMENT; count from 1`
		return []any{g.id, g.name}
	})
}
