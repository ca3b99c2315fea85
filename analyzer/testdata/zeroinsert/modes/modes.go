// Package modes sets NO_AUTO_VALUE_ON_ZERO on single connections.
package modes

import (
	"context"
	"database/sql"
	"errors"

	"gorm.io/gorm"

	"example.com/fixtures/ids"
)

const (
	insert   = "INSERT INTO items (id) VALUES (?)"
	keepZero = "SET SESSION sql_mode = CONCAT(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO')"
)

var ErrMode = errors.New("the server lacks NO_AUTO_VALUE_ON_ZERO")

func begin(db *sql.DB) (*sql.Tx, error) {
	tx, err := db.Begin()
	if err != nil {
		return nil, err
	}
	if _, err := tx.Exec(keepZero); err != nil {
		return nil, err
	}
	return tx, nil
}

func put(tx *sql.Tx, id ids.RowID) { tx.Exec(insert, id) }

func SetByHelper(db *sql.DB, rows []ids.RowID) {
	tx, _ := begin(db)
	for _, id := range rows {
		put(tx, id)
	}
}

func TxOfConn(ctx context.Context, conn *sql.Conn, id ids.RowID) {
	conn.ExecContext(ctx, keepZero)
	tx, _ := conn.BeginTx(ctx, nil)
	tx.Exec(insert, id)
}

func PreparedFirst(tx *sql.Tx, id ids.RowID) {
	stmt, _ := tx.Prepare(insert)
	tx.Exec(keepZero)
	stmt.Exec(id)
}

func SetOnAnother(ctx context.Context, db *sql.DB, id ids.RowID) {
	conn, _ := db.Conn(ctx)
	conn.ExecContext(ctx, keepZero)
	db.Exec(insert, id) // want `may be 0`
}

func SetTooLate(tx *sql.Tx, id ids.RowID) {
	tx.Exec(insert, id) // want `may be 0`
	tx.Exec(keepZero)
}

func GORMTransaction(db *gorm.DB, id ids.RowID) {
	db.Transaction(func(tx *gorm.DB) error {
		tx.Exec(keepZero)
		return tx.Exec(insert, id).Error
	})
}

func GORMPool(db *gorm.DB, id ids.RowID) {
	db.Exec(keepZero)
	db.Exec(insert, id) // want `may be 0`
}
