// Package mixed lets the database number rows beside a generator.
package mixed

import (
	"context"
	"database/sql"

	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"github.com/uptrace/bun"
	"xorm.io/xorm"

	"example.com/fixtures/idreuse/mixed/writer"
	"example.com/fixtures/ids"
)

func AsksForFreshKey(db *sql.DB) { writer.User(db, 0) } // want `users.id gets a generated UserID`

func KeyedWhereImportIsNot(db *sql.DB, id ids.OrderID) {
	db.Exec("INSERT INTO notes (id, body) VALUES (?, 'x')", id) // want `notes.id gets a generated OrderID`
}

type Parcel struct {
	ID   ids.OrderID `bun:"id,pk,autoincrement,type:bigint" xorm:"'id' bigint pk autoincr"`
	Name string
}

func UnsetKey(ctx context.Context, db *bun.DB, engine *xorm.Engine, id ids.OrderID) {
	db.NewInsert().Model(&Parcel{Name: "x"}).Exec(ctx) // want `the OrderID of this model is unset, and bun leaves`
	engine.Insert(&Parcel{Name: "x"})                  // want `the OrderID of this model is unset, and xorm leaves`
	db.NewInsert().Model(&Parcel{ID: id}).Exec(ctx)
}

func EntFields() []ent.Field {
	return []ent.Field{
		field.Int64("id").Immutable().GoType(ids.OrderID{}), // want `ent takes a numeric id for an automatic key`
		field.Int64("buyer").GoType(ids.UserID{}),
		field.Other("id", ids.OrderID{}),
	}
}
