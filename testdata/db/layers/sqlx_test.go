package layers

import (
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

func openSQLX(t *testing.T, database dbtest.Database) store[order] {
	type Order struct {
		ID         shop.OrderID     `db:"id"`
		CustomerID *shop.CustomerID `db:"customer_id"`
		Note       string           `db:"note"`
	}
	db := sqlx.NewDb(database.Open(t), database.Driver)
	const insert = "INSERT INTO orders (id, customer_id, note) VALUES (:id, :customer_id, :note)"
	return store[Order]{
		insert:    func(o *Order) error { return errOf(db.NamedExec(insert, o)) },
		insertAll: func(orders []Order) error { return errOf(db.NamedExec(insert, orders)) },
		get: func(id shop.OrderID) (o Order, err error) {
			err = db.Get(&o, db.Rebind(selectOrders+"= ?"), id)
			return o, err
		},
		list: func(wanted []shop.OrderID) (orders []Order, err error) {
			query, args, err := sqlx.In("SELECT * FROM orders WHERE id IN (?)", wanted)
			if err != nil {
				return nil, err
			}
			err = db.Select(&orders, db.Rebind(query), args...)
			return orders, err
		},
		update: func(o Order) error {
			return errOf(db.NamedExec("UPDATE orders SET customer_id = :customer_id, note = :note WHERE id = :id", o))
		},
		remove: func(wanted []shop.OrderID) error {
			query, args, err := sqlx.In(deleteOrders+"IN (?)", wanted)
			if err != nil {
				return err
			}
			return errOf(db.Exec(db.Rebind(query), args...))
		},
	}.plain()
}
