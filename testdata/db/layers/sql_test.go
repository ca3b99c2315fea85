package layers

import (
	"strings"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

const (
	insertOrder  = "INSERT INTO orders (id, customer_id, note) VALUES (?, ?, ?)"
	updateOrder  = "UPDATE orders SET customer_id = ?, note = ? WHERE id = ?"
	selectOrders = "SELECT id, customer_id, note FROM orders WHERE id "
	deleteOrders = "DELETE FROM orders WHERE id "
)

func openSQL(t *testing.T, database dbtest.Database) store[order] {
	type Order struct {
		ID         shop.OrderID
		CustomerID *shop.CustomerID // nil is NULL
		Note       string
	}
	db, rebind := database.Open(t), database.Kind.Rebind
	exec := func(query string, args ...any) error {
		return errOf(db.Exec(rebind(query), args...))
	}
	in := func(query string, wanted []shop.OrderID) (string, []any) {
		var args []any
		for _, id := range wanted {
			args = append(args, id)
		}
		return rebind(query + "IN (" + strings.TrimSuffix(strings.Repeat("?,", len(args)), ",") + ")"), args
	}
	return store[Order]{
		insert: func(o *Order) error { return exec(insertOrder, o.ID, o.CustomerID, o.Note) },
		get: func(id shop.OrderID) (o Order, err error) {
			err = db.QueryRow(rebind(selectOrders+"= ?"), id).Scan(&o.ID, &o.CustomerID, &o.Note)
			return o, err
		},
		list: func(wanted []shop.OrderID) ([]Order, error) {
			query, args := in(selectOrders, wanted)
			rows, err := db.Query(query, args...)
			if err != nil {
				return nil, err
			}
			defer rows.Close()
			var orders []Order
			for rows.Next() {
				var o Order
				if err := rows.Scan(&o.ID, &o.CustomerID, &o.Note); err != nil {
					return nil, err
				}
				orders = append(orders, o)
			}
			return orders, rows.Err()
		},
		update: func(o Order) error { return exec(updateOrder, o.CustomerID, o.Note, o.ID) },
		remove: func(wanted []shop.OrderID) error {
			query, args := in(deleteOrders, wanted)
			return exec(query, args...)
		},
	}.plain()
}

// errOf keeps only the error of a call.
func errOf[T any](_ T, err error) error { return err }
