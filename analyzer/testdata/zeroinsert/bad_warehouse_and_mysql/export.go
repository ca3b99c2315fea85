// Numbers clicks as Spark does and writes each to a warehouse file and to MySQL.
// The first click is 0 in the file and something else in MySQL.
package export

import (
	"database/sql"
	"encoding/csv"
	"io"

	"example.com/fixtures/ids"
)

func Export(db *sql.DB, warehouse io.Writer, partitions [][]string) error {
	out := csv.NewWriter(warehouse)
	for p, pages := range partitions {
		gen, err := ids.NewRowIDGenerator(int64(p))
		if err != nil {
			return err
		}
		for _, page := range pages {
			id, err := gen.Next()
			if err != nil {
				return err
			}
			if err := out.Write([]string{id.String(), page}); err != nil {
				return err
			}
			if _, err := db.Exec("INSERT INTO clicks (click_id, page) VALUES (?, ?)", id, page); err != nil { // want `id may be 0, and MySQL renumbers 0 if clicks.click_id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}
