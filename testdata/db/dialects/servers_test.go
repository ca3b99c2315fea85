package dialects

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/partid/partid/testdata/db/dbtest"
)

func TestServers(t *testing.T) {
	for kind, server := range map[dbtest.Kind]struct{ utc, timestamp, column string }{
		dbtest.MySQL:      {"time_zone=%27%2B00:00%27", "DATETIME(6)", "`order`"},
		dbtest.MariaDB:    {"time_zone=%27%2B00:00%27", "DATETIME(6)", "`order`"},
		dbtest.PostgreSQL: {"timezone=UTC", "TIMESTAMPTZ", `"order"`},
		dbtest.SQLite:     {"_loc=UTC", "TEXT", `"order"`},
	} {
		for _, c := range everywhere {
			t.Run(string(kind)+"/"+c.name, func(t *testing.T) {
				database := dbtest.New(t, kind).With(server.utc)
				db := sqlx.NewDb(database.Open(t), database.Driver)
				create, insert, query := c.statements(t, string(kind), "target", server.column)
				dbtest.Exec(t, db.DB, "CREATE TABLE source (created_at "+server.timestamp+")")
				dbtest.Exec(t, db.DB, "INSERT INTO source VALUES "+c.values())
				dbtest.Exec(t, db.DB, create)
				if kind.SpeaksMySQL() { // even this must not turn the failure into a warning and a 0
					insert = strings.Replace(insert, "INSERT", "INSERT IGNORE", 1)
				}
				var r result
				if _, err := db.NamedExec(insert, c.parameters); err != nil {
					r.Error = err.Error()
				}
				r.Rows = queryText(t, db, query)
				c.check(t, r, "partid needs")
			})
		}
	}
}

func queryText(t *testing.T, db *sqlx.DB, query string) (table [][]string) {
	rows, err := db.Query(query)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	for rows.Next() {
		row, cells := make([]string, len(columns)), make([]any, len(columns))
		for i := range row {
			cells[i] = &row[i]
		}
		must(t, rows.Scan(cells...))
		table = append(table, row)
	}
	must(t, rows.Err())
	return table
}
