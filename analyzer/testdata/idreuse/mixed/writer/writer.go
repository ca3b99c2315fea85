// Package writer gives its tables generated IDs.
package writer

import (
	"database/sql"

	"example.com/fixtures/ids"
)

const Schema = `
CREATE TABLE orders  (id BIGINT AUTO_INCREMENT PRIMARY KEY, item TEXT);
CREATE TABLE refunds (id BIGINT AUTO_INCREMENT PRIMARY KEY, order_id BIGINT);
CREATE TABLE users   (id BIGINT AUTO_INCREMENT PRIMARY KEY, name TEXT);
CREATE TABLE notes   (id BIGINT AUTO_INCREMENT PRIMARY KEY, body TEXT)`

func Order(db *sql.DB, id ids.OrderID) { db.Exec("INSERT INTO orders (id, item) VALUES (?, 'x')", id) }

func Gift(db *sql.DB) {
	db.Exec("INSERT INTO orders (item) VALUES ('gift')") // want `AUTO_INCREMENT column orders.id gets a generated OrderID from one insert and no ID from another`
}

func RefundNumbersItself(db *sql.DB, id ids.OrderID) {
	db.Exec("INSERT INTO refunds (order_id) VALUES (?)", id)
}

func User(db *sql.DB, id int64) { db.Exec("INSERT INTO users (id, name) VALUES (?, 'x')", id) }

func NewUser(db *sql.DB, id ids.UserID) { User(db, id.Int64()) }

func Note(db *sql.DB) { db.Exec("INSERT INTO notes (id, body) VALUES (NULL, 'x')") }
