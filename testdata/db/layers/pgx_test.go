package layers

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

func connectPGX(t *testing.T, database dbtest.Database) *pgx.Conn {
	conn, err := pgx.Connect(t.Context(), database.DSN)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close(context.WithoutCancel(t.Context())) })
	return conn
}

func openPGX(t *testing.T, database dbtest.Database) store[order] {
	return pgxStore(t.Context(), connectPGX(t, database))
}

// Behind PgBouncer, pgx is often set not to ask the server for the types of parameters.
func openPGXSimpleProtocol(t *testing.T, database dbtest.Database) store[order] {
	conn := connectPGX(t, database.With("default_query_exec_mode=simple_protocol"))
	conn.TypeMap().RegisterDefaultPgType([]shop.OrderID{}, "_int8")
	return pgxStore(t.Context(), conn)
}

func pgxStore(ctx context.Context, conn *pgx.Conn) store[order] {
	rebind := dbtest.PostgreSQL.Rebind
	return store[order]{
		insert: func(o *order) error { return errOf(conn.Exec(ctx, rebind(insertOrder), o.ID, o.CustomerID, o.Note)) },
		insertAll: func(orders []order) error {
			rows := pgx.CopyFromSlice(len(orders), func(i int) ([]any, error) {
				return []any{orders[i].ID, orders[i].CustomerID, orders[i].Note}, nil
			})
			return errOf(conn.CopyFrom(ctx, pgx.Identifier{"orders"}, []string{"id", "customer_id", "note"}, rows))
		},
		get: func(id shop.OrderID) (order, error) {
			rows, _ := conn.Query(ctx, selectOrders+"= $1", id) // pgx defers the error to rows
			return pgx.CollectOneRow(rows, pgx.RowToStructByName[order])
		},
		list: func(wanted []shop.OrderID) ([]order, error) {
			rows, _ := conn.Query(ctx, "SELECT * FROM orders WHERE id = ANY($1)", wanted)
			return pgx.CollectRows(rows, pgx.RowToStructByName[order])
		},
		update: func(o order) error { return errOf(conn.Exec(ctx, rebind(updateOrder), o.CustomerID, o.Note, o.ID)) },
		remove: func(wanted []shop.OrderID) error { return errOf(conn.Exec(ctx, deleteOrders+"= ANY($1)", wanted)) },
	}.plain()
}
