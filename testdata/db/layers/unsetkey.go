package layers

import (
	"context"

	"github.com/uptrace/bun"
	"xorm.io/xorm"

	"github.com/partid/partid/testdata/db/shop"
)

// These two pitfalls are outside the test files, which the idreuse check passes over.

func insertUnsetWithBun(ctx context.Context, db *bun.DB) error {
	type Order struct {
		ID   shop.OrderID `bun:",pk,autoincrement,type:bigint"`
		Note string
	}
	_, err := db.NewInsert().Model(&Order{Note: "unset"}).Exec(ctx)
	return err
}

func insertUnsetWithXorm(engine *xorm.Engine) error {
	type Order struct {
		ID   shop.OrderID `xorm:"'id' bigint pk autoincr"`
		Note string
	}
	_, err := engine.Insert(&Order{Note: "unset"})
	return err
}
