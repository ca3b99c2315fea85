// Adds 1 to a RowID before writing it to the warehouse file and to MySQL, so neither sees 0.
package export

import (
	"database/sql"
	"fmt"
	"io"

	"example.com/fixtures/ids"
)

func Export(db *sql.DB, warehouse io.Writer, id ids.RowID, page string) error {
	key := id.Int64() + 1
	if _, err := fmt.Fprintf(warehouse, "%d\t%s\n", key, page); err != nil {
		return err
	}
	_, err := db.Exec("INSERT INTO clicks (click_id, page) VALUES (?, ?)", key, page)
	return err
}
