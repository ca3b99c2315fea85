package layers

import (
	"database/sql"
	"testing"

	"xorm.io/xorm"
	"xorm.io/xorm/core"
	"xorm.io/xorm/log"
	"xorm.io/xorm/names"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

// connectXorm returns an engine that keeps a model named Order in the table orders.
func connectXorm(t *testing.T, database dbtest.Database) *xorm.Engine {
	engine, err := xorm.NewEngineWithDB(database.Driver, database.DSN, core.FromDB(database.Open(t)))
	must(t, err)
	engine.SetTableMapper(names.NewSuffixMapper(names.SnakeMapper{}, "s"))
	engine.SetLogger(log.DiscardLogger{})
	return engine
}

func openXorm(t *testing.T, database dbtest.Database) store[order] {
	type Order struct {
		ID         shop.OrderID     `xorm:"'id' bigint pk"`
		CustomerID *shop.CustomerID `xorm:"'customer_id' bigint"`
		Note       string
	}
	engine := connectXorm(t, database)
	return store[Order]{
		migrate:   func() error { return engine.Sync(&Order{}) },
		insert:    func(o *Order) error { return errOf(engine.Insert(o)) },
		insertAll: func(orders []Order) error { return errOf(engine.Insert(orders)) },
		get: func(id shop.OrderID) (o Order, err error) {
			found, err := engine.Where("id = ?", id).Get(&o)
			if err == nil && !found {
				err = sql.ErrNoRows
			}
			return o, err
		},
		list: func(wanted []shop.OrderID) (orders []Order, err error) {
			err = engine.In("id", wanted).Find(&orders)
			return orders, err
		},
		update: func(o Order) error { return errOf(engine.Where("id = ?", o.ID).AllCols().Update(&o)) },
		remove: func(wanted []shop.OrderID) error { return errOf(engine.In("id", wanted).Delete(&Order{})) },
	}.plain()
}

// xorm also takes conditions from a model's fields, and passes over those that it cannot read.
func TestXormNeverIgnoresAnID(t *testing.T) {
	type Order struct {
		ID shop.OrderID `xorm:"'id' bigint pk"`
	}
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		s := suite{store: openXorm(t, database), db: database.Open(t), rows: samples()}
		must(t, s.migrate())
		must(t, s.insertAll(s.rows))
		engine := connectXorm(t, database)
		if n, err := engine.ID(s.rows[1].ID).Delete(&Order{}); err == nil {
			t.Errorf("Delete by ID: no error, and %d rows", n)
		}
		must(t, errOf(engine.Where("note <> ''").Delete(&Order{ID: s.rows[0].ID})))
		s.holds(t, s.rows[1:])
	})
}
