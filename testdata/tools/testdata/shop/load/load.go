// Package load has one fault for each check, and one for plain go vet.
package load

import (
	"database/sql"
	"fmt"

	"example.com/shop/ids"
	"example.com/shop/store"
)

// Click loses row 0.
func Click(db *sql.DB, row ids.RowID) error {
	return store.AddClick(db, row.Int64(), "/")
}

// Task shifts by one bit too few.
func Task(order ids.OrderID) int64 {
	return order.Int64() >> 32
}

// Number gives every order the same ID.
func Number(orders []ids.OrderID) error {
	for i := range orders {
		gen, err := ids.NewOrderIDGenerator(1)
		if err != nil {
			return err
		}
		if orders[i], err = gen.Next(); err != nil {
			return err
		}
	}
	return nil
}

// Label has the wrong verb.
func Label(name string) string {
	return fmt.Sprintf("%d", name)
}
