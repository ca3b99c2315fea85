package layers

import (
	"testing"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/mysqldialect"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/dialect/sqlitedialect"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

func connectBun(t *testing.T, database dbtest.Database) *bun.DB {
	switch pool := database.Open(t); database.Kind {
	case dbtest.PostgreSQL:
		return bun.NewDB(pool, pgdialect.New())
	case dbtest.SQLite:
		return bun.NewDB(pool, sqlitedialect.New())
	default:
		return bun.NewDB(pool, mysqldialect.New())
	}
}

func openBun(t *testing.T, database dbtest.Database) store[order] {
	type Order struct {
		ID         shop.OrderID     `bun:",pk,type:bigint"`
		CustomerID *shop.CustomerID `bun:",type:bigint"`
		Note       string
	}
	ctx, db := t.Context(), connectBun(t, database)
	return store[Order]{
		migrate:   func() error { return errOf(db.NewCreateTable().Model(&Order{}).IfNotExists().Exec(ctx)) },
		insert:    func(o *Order) error { return errOf(db.NewInsert().Model(o).Exec(ctx)) },
		insertAll: func(orders []Order) error { return errOf(db.NewInsert().Model(&orders).Exec(ctx)) },
		get: func(id shop.OrderID) (Order, error) {
			o := Order{ID: id}
			err := db.NewSelect().Model(&o).WherePK().Scan(ctx)
			return o, err
		},
		list: func(wanted []shop.OrderID) (orders []Order, err error) {
			err = db.NewSelect().Model(&orders).Where("id IN (?)", bun.List(wanted)).Scan(ctx)
			return orders, err
		},
		update: func(o Order) error { return errOf(db.NewUpdate().Model(&o).WherePK().Exec(ctx)) },
		remove: func(wanted []shop.OrderID) error {
			return errOf(db.NewDelete().Table("orders").Where("id IN (?)", bun.List(wanted)).Exec(ctx))
		},
	}.plain()
}
