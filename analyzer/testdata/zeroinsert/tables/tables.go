// Package tables defines its tables in strings, in many ways.
package tables

import (
	"database/sql"
	"fmt"

	"example.com/fixtures/ids"
)

var migrations = []struct{ Up, Down string }{
	{Up: "CREATE TABLE slots (id BIGINT PRIMARY KEY)", Down: "DROP TABLE slots"},
	{Up: "CREATE TABLE lanes (lane_no BIGINT PRIMARY KEY)", Down: "DROP TABLE lanes"},
	{Up: "ALTER TABLE lanes MODIFY lane_no BIGINT AUTO_INCREMENT", Down: "ALTER TABLE lanes MODIFY lane_no BIGINT"},
	{Up: "CREATE TABLE gates (gate_no SERIAL, name VARCHAR(9))"},
}

func Migrated(db *sql.DB, n int) {
	for i := range n {
		db.Exec("INSERT INTO slots (id) VALUES (?)", i)
		db.Exec("INSERT INTO app.LANES (Lane_No) VALUES (?)", i) // want `in AUTO_INCREMENT column lanes.lane_no`
		db.Exec("INSERT INTO gates (gate_no) VALUES (?)", i)     // want `in AUTO_INCREMENT column gates.gate_no`
		db.Exec("INSERT INTO gates (gate_no) VALUES ($1)", i)
	}
}

func DroppedAfterwards(db *sql.DB, n int) {
	db.Exec("CREATE TABLE scratch (id INT PRIMARY KEY)")
	defer db.Exec("DROP TABLE scratch")
	for i := range n {
		db.Exec("INSERT INTO scratch (id) VALUES (?)", i)
	}
}

func SameNameOtherTable(db *sql.DB, n int) {
	db.Exec("CREATE TABLE scratch (id INT AUTO_INCREMENT PRIMARY KEY)")
	for i := range n {
		db.Exec("INSERT INTO scratch (id) VALUES (?)", i) // want `in AUTO_INCREMENT column scratch.id`
	}
}

func NamedAtRunTime(db *sql.DB, table string, n int) {
	db.Exec(fmt.Sprintf("CREATE TABLE %s (id INT PRIMARY KEY)", table))
	for i := range n {
		db.Exec("INSERT INTO "+table+" (id) VALUES (?)", i)
	}
}

func put(db *sql.DB, table string, id ids.RowID) {
	db.Exec("INSERT INTO "+table+" (id) VALUES (?)", id)
}

func TableFromCaller(db *sql.DB, id ids.RowID) { put(db, "slots", id) }
