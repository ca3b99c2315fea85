// Package dbtest gives tests throwaway databases on real servers.
//
// It starts MySQL, MariaDB and PostgreSQL from the programs on PATH, on unix
// sockets only. A missing program fails the test. Servers and their files go
// when the test binary does, however it ends, so no TestMain is needed.
package dbtest

import (
	"database/sql"
	"strconv"
	"strings"
	"sync"
	"testing"

	// The drivers that Database.Driver names.
	_ "github.com/go-sql-driver/mysql"
	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/mattn/go-sqlite3"
)

// A Kind is a database product.
type Kind string

// The kinds of database that partid supports.
const (
	MySQL      Kind = "MySQL"
	MariaDB    Kind = "MariaDB"
	PostgreSQL Kind = "PostgreSQL"
	SQLite     Kind = "SQLite"
)

// Kinds lists every Kind.
var Kinds = []Kind{MySQL, MariaDB, PostgreSQL, SQLite}

// SpeaksMySQL reports whether k is MySQL or MariaDB.
func (k Kind) SpeaksMySQL() bool { return k == MySQL || k == MariaDB }

// Rebind rewrites each ? in query as k's placeholder.
func (k Kind) Rebind(query string) string {
	for n := 1; k == PostgreSQL && strings.Contains(query, "?"); n++ {
		query = strings.Replace(query, "?", "$"+strconv.Itoa(n), 1)
	}
	return query
}

// A Database says how to reach one database, from this process or another.
type Database struct {
	Kind   Kind
	Driver string // for sql.Open
	DSN    string
}

var shared struct {
	sync.Mutex
	servers map[Kind]*Server
}

// New returns an empty database on a server that the binary's tests share.
// A test that kills its server uses [Start].
func New(t testing.TB, kind Kind) Database {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.servers == nil {
		shared.servers = map[Kind]*Server{}
	}
	if shared.servers[kind] == nil {
		shared.servers[kind] = launch(t, kind)
	}
	return shared.servers[kind].NewDatabase(t)
}

// Each runs test as a subtest on a [New] database of every kind.
func Each(t *testing.T, test func(*testing.T, Database)) {
	t.Helper()
	for _, kind := range Kinds {
		t.Run(string(kind), func(t *testing.T) { test(t, New(t, kind)) })
	}
}

// With returns d with a URL-encoded "name=value" added to its DSN.
func (d Database) With(parameter string) Database {
	separator := "?"
	if strings.Contains(d.DSN, "?") {
		separator = "&"
	}
	d.DSN += separator + parameter
	return d
}

// Open returns a pool that is closed when the test ends.
func (d Database) Open(t testing.TB) *sql.DB {
	t.Helper()
	db, err := sql.Open(d.Driver, d.DSN)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Exec runs a statement that must succeed.
func Exec(t testing.TB, db *sql.DB, query string, args ...any) {
	t.Helper()
	if _, err := db.ExecContext(t.Context(), query, args...); err != nil {
		t.Fatalf("%s: %v", query, err)
	}
}

// Map returns the rows of a query of two columns, keyed by the first.
func Map[K comparable, V any](t testing.TB, db *sql.DB, query string, args ...any) map[K]V {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query, args...)
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	defer rows.Close()
	result := map[K]V{}
	for rows.Next() {
		var key K
		var value V
		if err := rows.Scan(&key, &value); err != nil {
			t.Fatalf("%s: %v", query, err)
		}
		if _, seen := result[key]; seen {
			t.Fatalf("%s: two rows have the key %v", query, key)
		}
		result[key] = value
	}
	if err := rows.Err(); err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return result
}
