// Package directives has right and wrong //partid: comments.
package directives

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const insert = "INSERT INTO items (id) VALUES (?)"

//partid:sqlmode NO_AUTO_VALUE // want `knows one mode`

func NoReason(db *sql.DB, id ids.RowID) {
	//partid:ignore zeroinsert // want `gives no reason`
	db.Exec(insert, id) // want `may be 0`
}

func MisspeltCheck(db *sql.DB, id ids.RowID) {
	//partid:ignore zeroinserts the key is plain // want `names no check`
	db.Exec(insert, id) // want `may be 0`
}

func MisspeltVerb(db *sql.DB, id ids.RowID) {
	//partid:ingore zeroinsert the key is plain // want `ingore is not a directive`
	db.Exec(insert, id) // want `may be 0`
}

func AboveLongStatement(db *sql.DB, id ids.RowID) error {
	// partid:ignore partbits,zeroinsert the key is plain,
	// as the partner's manual says.
	if _, err := db.
		Exec(insert, id); err != nil {
		db.Exec(insert, id) // want `may be 0`
	}
	return nil
}

func InsideLongStatement(db *sql.DB, id ids.RowID) {
	db.Exec(insert,
		id, //partid:ignore zeroinsert the key is plain
	)
	db.Exec(insert, id) // want `may be 0`
}

func put(db *sql.DB, id int) {
	db.Exec(insert, id) //partid:ignore zeroinsert the key is plain
}

func AtTheInsert(db *sql.DB) {
	for i := range 3 {
		put(db, i)
	}
}
