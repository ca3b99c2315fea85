// Upserts under the number Spark would have given, Int64()-1. For the first OrderID that is 0, which never matches.
package totals

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const upsert = `INSERT INTO totals (id, amount) VALUES (?, ?)
	ON DUPLICATE KEY UPDATE amount = ?`

func Put(db *sql.DB, id ids.OrderID, amount string) error {
	_, err := db.Exec(upsert, id.Int64()-1, amount, amount) // want `id.Int64\(\)-1 may be 0, and MySQL renumbers 0 if totals.id is AUTO_INCREMENT; do not subtract 1 from a value of OrderID`
	return err
}
