package claim

import (
	"database/sql"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// A Dialect is a kind of database.
type Dialect int

// The databases that a [Store] works with.
const (
	MySQL Dialect = iota + 1
	MariaDB
	PostgreSQL
	SQLite
)

// A dialect holds all that differs between the databases.
type dialect struct {
	nameType     string // compares byte for byte
	tableOptions string
	numbered     bool   // placeholders are $1, $2
	forUpdate    string // makes claimers queue for a row, where they would otherwise race and retry
	nowMilli     string // the database's clock
	isolation    sql.IsolationLevel
	setup        string // runs first in each transaction
	syncPragma   bool   // durability is a setting of the connection
	volatile     string // has a row if the database ends with its connection

	// Drivers share no error type, so errors are told by their SQLSTATE or text.
	conflict *regexp.Regexp // the transaction lost a race or a lock, and may be run again
	noTable  *regexp.Regexp
}

var mysql = &dialect{
	nameType:     "VARBINARY(255)",
	tableOptions: " ENGINE=InnoDB",
	forUpdate:    " FOR UPDATE",
	nowMilli:     "TIMESTAMPDIFF(SECOND, '1970-01-01', UTC_TIMESTAMP()) * 1000",
	// Record changed, table exists, duplicate key, lock timeout, deadlock, table redefined.
	conflict: regexp.MustCompile(`\bError (1020|1050|1062|1205|1213|1412)\b`),
	noTable:  regexp.MustCompile(`\bError 1146\b`),
}

var dialects = map[Dialect]*dialect{
	MySQL:   mysql,
	MariaDB: mysql,
	PostgreSQL: {
		nameType:  "TEXT",
		numbered:  true,
		forUpdate: " FOR UPDATE",
		nowMilli:  "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)",
		isolation: sql.LevelReadCommitted, // the updates are conditional, so more would only add retries
		// Commit to disk whatever the session's default, and do not let a host
		// that dies in mid-claim keep its row locked.
		setup: `SELECT set_config('idle_in_transaction_session_timeout', '10s', true),
			set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), true)`,
		// Duplicate key, serialization, deadlock, lock timeout, table or its type exists.
		conflict: regexp.MustCompile(`^SQLSTATE (23505|40001|40P01|55P03|42P07|42710)`),
		noTable:  regexp.MustCompile(`^SQLSTATE 42P01`),
	},
	SQLite: {
		nameType:   "TEXT",
		nowMilli:   "strftime('%s', 'now') * 1000",
		syncPragma: true,
		volatile:   "SELECT 1 FROM pragma_database_list WHERE name = 'main' AND file = ''",
		conflict:   regexp.MustCompile(`database (table |schema )?is locked|UNIQUE constraint failed`),
		noTable:    regexp.MustCompile(`no such table`),
	},
}

func matches(pattern *regexp.Regexp, err error) bool {
	if err == nil {
		return false
	}
	var coded interface{ SQLState() string }
	if errors.As(err, &coded) && pattern.MatchString("SQLSTATE "+coded.SQLState()) {
		return true
	}
	return pattern.MatchString(err.Error())
}

// bind rewrites the ? placeholders of one of this package's queries.
func (d *dialect) bind(query string) string {
	for n := 1; d.numbered && strings.Contains(query, "?"); n++ {
		query = strings.Replace(query, "?", "$"+strconv.Itoa(n), 1)
	}
	return query
}
