package layers

import (
	"context"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/layers/sqlc/sqlcmysql"
	"github.com/partid/partid/testdata/db/layers/sqlc/sqlcpostgresql"
	"github.com/partid/partid/testdata/db/layers/sqlc/sqlcsqlite"
	"github.com/partid/partid/testdata/db/shop"
)

// queries is what sqlc generates for every engine, given that engine's model and parameter types.
type queries[Model, Insert, Update any] interface {
	Insert(context.Context, Insert) error
	Get(context.Context, shop.OrderID) (Model, error)
	List(context.Context, []shop.OrderID) ([]Model, error)
	Update(context.Context, Update) error
	Delete(context.Context, []shop.OrderID) error
}

func sqlcStore[Model, Insert, Update any](ctx context.Context, q queries[Model, Insert, Update]) store[Model] {
	return store[Model]{
		insert: func(m *Model) error { return q.Insert(ctx, convert[Insert](*m)) },
		get:    func(id shop.OrderID) (Model, error) { return q.Get(ctx, id) },
		list:   func(wanted []shop.OrderID) ([]Model, error) { return q.List(ctx, wanted) },
		update: func(m Model) error {
			o := convert[order](m)
			return q.Update(ctx, convert[Update](sqlcmysql.UpdateParams{CustomerID: o.CustomerID, Note: o.Note, ID: o.ID}))
		},
		remove: func(wanted []shop.OrderID) error { return q.Delete(ctx, wanted) },
	}
}

func openSQLCMySQL(t *testing.T, database dbtest.Database) store[order] {
	return sqlcStore(t.Context(), sqlcmysql.New(database.Open(t))).plain()
}

func openSQLCSQLite(t *testing.T, database dbtest.Database) store[order] {
	return sqlcStore(t.Context(), sqlcsqlite.New(database.Open(t))).plain()
}

func openSQLCPostgreSQL(t *testing.T, database dbtest.Database) store[order] {
	q := sqlcpostgresql.New(connectPGX(t, database))
	s := sqlcStore(t.Context(), q)
	s.insertAll = func(orders []sqlcpostgresql.Order) error {
		return errOf(q.InsertAll(t.Context(), convertAll[sqlcpostgresql.InsertAllParams](orders)))
	}
	return s.plain()
}
