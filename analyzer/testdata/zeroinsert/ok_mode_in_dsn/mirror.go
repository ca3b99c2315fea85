// Mirrors rows through a pool whose DSN turns on NO_AUTO_VALUE_ON_ZERO for every connection.
package mirror

import (
	"database/sql"

	_ "github.com/go-sql-driver/mysql"

	"example.com/fixtures/ids"
)

const options = "?parseTime=true&sql_mode=CONCAT(@@sql_mode,%27,NO_AUTO_VALUE_ON_ZERO%27)"

type Mirror struct {
	db *sql.DB
}

func Open(address string) (*Mirror, error) {
	db, err := sql.Open("mysql", address+options)
	if err != nil {
		return nil, err
	}
	return &Mirror{db: db}, nil
}

func (m *Mirror) Put(id ids.RowID, body string) error {
	_, err := m.db.Exec("INSERT INTO documents (id, body) VALUES (?, ?)", id, body)
	return err
}

func (m *Mirror) Close() error { return m.db.Close() }
