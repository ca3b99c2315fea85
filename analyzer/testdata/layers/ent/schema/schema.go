// Package schema declares the entities.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
)

// Pet has an auto-increment ID that callers may set.
type Pet struct{ ent.Schema }

// Fields lists Pet's columns.
func (Pet) Fields() []ent.Field {
	return []ent.Field{field.Int64("id"), field.String("name"), field.Int("position")}
}

// Tag has an ID that the database never chooses.
type Tag struct{ ent.Schema }

// Fields lists Tag's columns.
func (Tag) Fields() []ent.Field {
	incremental := false
	return []ent.Field{
		field.Int64("id").Annotations(entsql.Annotation{Incremental: &incremental}),
		field.String("name"),
	}
}
