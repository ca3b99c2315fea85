package service

import (
	"context"
	"database/sql"

	"example.com/fixtures/ids"
)

type Orders struct {
	gen *ids.OrderIDGenerator
	db  *sql.DB
}

func NewOrders(gen *ids.OrderIDGenerator, db *sql.DB) *Orders { return &Orders{gen: gen, db: db} }

func (o *Orders) Place(ctx context.Context, sku string) (ids.OrderID, error) {
	id, err := o.gen.Next()
	if err != nil {
		return id, err
	}
	_, err = o.db.ExecContext(ctx, "INSERT INTO orders (id, sku) VALUES (?, ?)", id, sku)
	return id, err
}
