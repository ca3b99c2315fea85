// Upserts a RowID with ON CONFLICT, which only databases that keep 0 accept.
package cache

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const upsert = `INSERT INTO page_cache (id, html) VALUES (?, ?)
	ON CONFLICT (id) DO UPDATE SET html = excluded.html`

func Refresh(db *sql.DB, id ids.RowID, html string) error {
	_, err := db.Exec(upsert, id, html)
	return err
}
