// Inserts a RowID. The second migration took AUTO_INCREMENT off the column; its Down section is not in force.
package clicks

import (
	"database/sql"

	"example.com/fixtures/ids"
)

//go:generate go tool partid schema migrations

func Save(db *sql.DB, id ids.RowID, page string) error {
	_, err := db.Exec("INSERT INTO clicks (id, page) VALUES (?, ?)", id, page)
	return err
}
