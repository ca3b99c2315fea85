package layers

import (
	"testing"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/layers/ent"
	entorder "github.com/partid/partid/testdata/db/layers/ent/order"
	"github.com/partid/partid/testdata/db/shop"
)

func connectEnt(t *testing.T, database dbtest.Database) *ent.Client {
	name := dialect.MySQL
	switch database.Kind {
	case dbtest.PostgreSQL:
		name = dialect.Postgres
	case dbtest.SQLite:
		name, database = dialect.SQLite, database.With("_fk=1")
	}
	return ent.NewClient(ent.Driver(entsql.OpenDB(name, database.Open(t))))
}

func openEnt(t *testing.T, database dbtest.Database) store[order] {
	ctx, client := t.Context(), connectEnt(t, database)
	create := func(o order) *ent.OrderCreate {
		return client.Order.Create().SetID(o.ID).SetNillableCustomerID(o.CustomerID).SetNote(o.Note)
	}
	fromEntities := func(entities ...*ent.Order) (orders []order) {
		for _, e := range entities {
			orders = append(orders, order{e.ID, e.CustomerID, e.Note})
		}
		return orders
	}
	return store[order]{
		migrate: func() error { return client.Schema.Create(ctx) },
		insert: func(o *order) error {
			entity, err := create(*o).Save(ctx)
			if err == nil {
				*o = fromEntities(entity)[0]
			}
			return err
		},
		insertAll: func(orders []order) error {
			var builders []*ent.OrderCreate
			for _, o := range orders {
				builders = append(builders, create(o))
			}
			entities, err := client.Order.CreateBulk(builders...).Save(ctx)
			copy(orders, fromEntities(entities...))
			return err
		},
		get: func(id shop.OrderID) (order, error) {
			entity, err := client.Order.Get(ctx, id)
			if err != nil {
				return order{}, err
			}
			return fromEntities(entity)[0], nil
		},
		list: func(wanted []shop.OrderID) ([]order, error) {
			entities, err := client.Order.Query().Where(entorder.IDIn(wanted...)).All(ctx)
			return fromEntities(entities...), err
		},
		update: func(o order) error {
			builder := client.Order.UpdateOneID(o.ID).SetNote(o.Note)
			if o.CustomerID == nil {
				return builder.ClearCustomerID().Exec(ctx)
			}
			return builder.SetCustomerID(*o.CustomerID).Exec(ctx)
		},
		remove: func(wanted []shop.OrderID) error {
			return errOf(client.Order.Delete().Where(entorder.IDIn(wanted...)).Exec(ctx))
		},
	}.plain()
}

func TestEntEdges(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, database dbtest.Database) {
		s, client, all := openEnt(t, database), connectEnt(t, database), keys(samples())
		must(t, s.migrate())
		must(t, s.insertAll(samples()))
		zero, largest := all[0], all[len(all)-1]
		must(t, client.Order.UpdateOneID(zero).AddPartIDs(largest).Exec(t.Context()))

		entities, err := client.Order.Query().WithParts().WithWhole().All(t.Context())
		must(t, err)
		parts, wholes := map[shop.OrderID]shop.OrderID{}, map[shop.OrderID]shop.OrderID{}
		for _, e := range entities {
			for _, part := range e.Edges.Parts {
				parts[e.ID] = part.ID
			}
			if e.Edges.Whole != nil {
				wholes[e.ID] = e.Edges.Whole.ID
			}
		}
		equal(t, "parts", parts, map[shop.OrderID]shop.OrderID{zero: largest})
		equal(t, "wholes", wholes, map[shop.OrderID]shop.OrderID{largest: zero})
	})
}
