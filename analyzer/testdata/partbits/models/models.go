// Package models has bun and xorm make tables for ID fields.
package models

import (
	"context"

	"github.com/uptrace/bun"
	"xorm.io/xorm"

	"example.com/fixtures/ids"
)

type Untyped struct {
	ID ids.OrderID `bun:",pk" xorm:"'id' pk"`
}

type UntypedReference struct {
	Typed
	Buyer *ids.UserID
}

type Typed struct {
	ID      ids.OrderID  `bun:",pk,type:bigint" xorm:"'id' BIGINT(20) pk"`
	Skipped ids.EventID  `bun:"-" xorm:"-"`
	Parent  *ids.OrderID `bun:",type:bigint" xorm:"bigint"`
}

func Bun(ctx context.Context, db *bun.DB) {
	db.NewCreateTable().Model((*Untyped)(nil)).Exec(ctx) // want `the field ID gets a text column, .*; add type:bigint to its tag`
	db.NewCreateTable().Model((*Typed)(nil)).Exec(ctx)
	db.ResetModel(ctx, &Typed{}, &UntypedReference{}) // want `the field Buyer gets a text column`
}

func createAll(ctx context.Context, db *bun.DB, models ...any) {
	for _, model := range models {
		db.NewCreateTable().IfNotExists().Model(model).Exec(ctx)
	}
}

func ThroughHelper(ctx context.Context, db *bun.DB) {
	createAll(ctx, db, (*Typed)(nil))
	createAll(ctx, db, (*Typed)(nil), (*Untyped)(nil)) // want `the field ID gets a text column`
}

func Xorm(engine *xorm.Engine) {
	engine.Sync(new(Typed))
	engine.Sync(new(Typed), new(Untyped)) // want `the field ID gets a text column, .*; add bigint to its tag`
}

func TableMadeElsewhere(ctx context.Context, db *bun.DB, row *Untyped) {
	db.NewInsert().Model(row).Exec(ctx)
}
