// A stored StatementBuilder replaces a row keyed by a RowID's Int64.
package facts

import (
	"database/sql"

	"example.com/fixtures/ids"
	sq "github.com/Masterminds/squirrel"
)

const table = "facts"

var columns = []string{"id", "value"}

type Repo struct{ sb sq.StatementBuilderType }

func New(db *sql.DB) Repo { return Repo{sq.StatementBuilder.RunWith(db)} }

func (r Repo) Put(id ids.RowID, v float64) error {
	_, err := r.sb.Replace(table).
		Columns(columns...).
		Values(id.Int64(), v).
		Exec() // want `id may be 0, and MySQL renumbers 0 if facts.id is AUTO_INCREMENT; generate RowID with -start 1, or add 1 where the ID is made`
	return err
}
