// Index 0 of the table has no name and is skipped for that.
package app

import (
	"database/sql"
)

const (
	unknown = iota
	draft
	published
)

var names = [...]string{draft: "draft", published: "published"}

func Seed(db *sql.DB) error {
	for code, name := range names {
		if name == "" {
			continue
		}
		_, err := db.Exec("INSERT INTO statuses (id, name) VALUES (?, ?)", code, name)
		if err != nil {
			return err
		}
	}
	return nil
}
