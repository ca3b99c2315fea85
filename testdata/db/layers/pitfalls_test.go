package layers

import (
	"maps"
	"slices"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/layers/ent"
	"github.com/partid/partid/testdata/db/shop"
)

// These tests pin the uses that defeat the type, which the documentation warns
// of. One that fails after an upgrade may mean that the layer has been fixed.

func storedIDs(t *testing.T, database dbtest.Database, table string) []int64 {
	t.Helper()
	return slices.Sorted(maps.Keys(dbtest.Map[int64, int](t, database.Open(t), "SELECT id, 0 FROM "+table)))
}

func TestBunAutoincrementTakesAnUnsetID(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		createOrders(t, database.Open(t), autoKeys[database.Kind])
		must(t, insertUnsetWithBun(t.Context(), connectBun(t, database)))
		equal(t, "IDs that the database chose", storedIDs(t, database, "orders"), []int64{1})
	})
}

func TestXormAutoincrTakesAnUnsetID(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		createOrders(t, database.Open(t), autoKeys[database.Kind])
		must(t, insertUnsetWithXorm(connectXorm(t, database)))
		equal(t, "IDs that the database chose", storedIDs(t, database, "orders"), []int64{1})
	})
}

// MySQL compares text with an integer as floats, in which the two largest samples are equal.
func TestBunMakesATextColumn(t *testing.T) {
	type Order struct {
		ID   shop.OrderID `bun:",pk"`
		Note string
	}
	ctx, db, rows := t.Context(), connectBun(t, dbtest.New(t, dbtest.MySQL)), samples()
	must(t, errOf(db.NewCreateTable().Model(&Order{}).Exec(ctx)))
	must(t, errOf(db.NewInsert().Model(&Order{rows[3].ID, "another row"}).Exec(ctx)))
	found := Order{ID: rows[4].ID}
	must(t, db.NewSelect().Model(&found).WherePK().Scan(ctx))
	equal(t, "the row of an absent ID", found.Note, "another row")
}

func TestXormMakesATextColumn(t *testing.T) {
	type Order struct {
		ID   shop.OrderID `xorm:"'id'"`
		Note string
	}
	engine, rows := connectXorm(t, dbtest.New(t, dbtest.MySQL)), samples()
	must(t, engine.Sync(&Order{}))
	must(t, errOf(engine.Insert(&Order{rows[3].ID, "another row"})))
	var found Order
	must(t, errOf(engine.Where("id = ?", rows[4].ID).Get(&found)))
	equal(t, "the row of an absent ID", found.Note, "another row")
}

func TestEntNumericKeyNeedsNoSetID(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		client := connectEnt(t, database)
		must(t, client.Schema.Create(t.Context()))
		must(t, client.Customer.Create().Exec(t.Context()))
		equal(t, "IDs that the database chose", storedIDs(t, database, "customers"), []int64{1})

		if err := client.Order.Create().SetNote("declared with field.Other").Exec(t.Context()); err == nil {
			t.Error("an order was stored without SetID")
		}
	})
}

func TestEntNumericKeyBreaksCreateBulk(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		client := connectEnt(t, database)
		must(t, client.Schema.Create(t.Context()))
		var builders []*ent.CustomerCreate
		for _, id := range []string{"5", "7", "9"} {
			builders = append(builders, client.Customer.Create().SetID(shop.MustParseCustomerID(id)))
		}
		entities, err := client.Customer.CreateBulk(builders...).Save(t.Context())
		equal(t, "stored IDs", storedIDs(t, database, "customers"), []int64{5, 7, 9})
		if !database.Kind.SpeaksMySQL() {
			if err == nil {
				t.Error("no error after the commit")
			}
			return
		}
		must(t, err)
		var returned []int64
		for _, entity := range entities {
			returned = append(returned, entity.ID.Int64())
		}
		equal(t, "returned IDs", returned, []int64{9, 10, 11})
	})
}

// GORM takes a bare slice for one of models, and makes no condition of a zero field.
func TestGORMIgnoresABareSliceOfUnsetIDs(t *testing.T) {
	type Order order
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		s := openGORM(t, database)
		must(t, s.migrate())
		must(t, s.insertAll(samples()))
		must(t, connectGORM(t, database).Where("note <> 'one'").Delete(&Order{}, make([]shop.OrderID, 1)).Error)
		equal(t, "stored IDs", storedIDs(t, database, "orders"), []int64{1})
	})
}
