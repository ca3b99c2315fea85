// Refreshes a cached page with REPLACE. IsZero only rules out "no ID": ID 0 passes, and gets a new row each time.
package cache

import (
	"database/sql"
	"errors"

	"example.com/fixtures/ids"
)

func Refresh(db *sql.DB, id ids.RowID, html string) error {
	if id.IsZero() {
		return errors.New("page has no ID")
	}
	_, err := db.Exec("REPLACE INTO page_cache (id, html) VALUES (?, ?)", id, html) // want `id may be 0, and MySQL renumbers 0 if page_cache.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
