// Package schema declares the entities that the tests store through ent.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

	"github.com/partid/partid/testdata/db/shop"
)

// Order is declared as the documentation advises.
type Order struct{ ent.Schema }

// Fields lists Order's columns.
func (Order) Fields() []ent.Field {
	bigint := map[string]string{dialect.MySQL: "bigint", dialect.Postgres: "bigint", dialect.SQLite: "bigint"}
	return []ent.Field{
		field.Other("id", shop.OrderID{}).SchemaType(bigint),
		field.Other("customer_id", shop.CustomerID{}).SchemaType(bigint).Optional().Nillable(),
		field.String("note"),
	}
}

// Edges gives Order a foreign key that ent declares by itself.
func (Order) Edges() []ent.Edge {
	return []ent.Edge{edge.To("parts", Order.Type).From("whole").Unique()}
}

// Customer has a numeric key, which ent takes to be one that the database chooses.
type Customer struct{ ent.Schema }

// Fields lists Customer's columns.
func (Customer) Fields() []ent.Field {
	return []ent.Field{field.Int64("id").GoType(shop.CustomerID{})}
}
