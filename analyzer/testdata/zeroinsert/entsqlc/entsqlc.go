// Package entsqlc inserts through the code that the real ent and sqlc generated.
package entsqlc

import (
	"context"

	"example.com/fixtures/layers/ent"
	"example.com/fixtures/layers/sqlc"
)

//go:generate go tool partid schema ../../layers/sqlc/schema.sql

func Ent(ctx context.Context, client *ent.Client, names []string) {
	for i, name := range names {
		client.Pet.Create().SetID(int64(i)).SetName(name).SaveX(ctx) // want `in AUTO_INCREMENT column pets.id`
		client.Pet.Create().SetID(int64(i + 1)).SetPosition(i).SaveX(ctx)
		client.Pet.UpdateOneID(int64(i)).SetName(name).SaveX(ctx)
	}
}

func EntBulk(ctx context.Context, client *ent.Client, names []string) {
	client.Pet.MapCreateBulk(names, func(*ent.PetCreate, int) {}).SaveX(ctx)
	builders := make([]*ent.PetCreate, len(names))
	for i, name := range names {
		builders[i] = client.Pet.Create().SetName(name).SetID(int64(i)) // want `pets.id`
	}
	client.Pet.CreateBulk(builders...).SaveX(ctx)
}

func EntMapped(ctx context.Context, client *ent.Client, names []string) {
	client.Pet.MapCreateBulk(names, func(c *ent.PetCreate, i int) {
		c.SetID(int64(i)).SetName(names[i]) // want `pets.id`
	}).SaveX(ctx)
}

func EntKeyNotIncremental(ctx context.Context, client *ent.Client, names []string) {
	for i, name := range names {
		client.Tag.Create().SetID(int64(i)).SetName(name).SaveX(ctx)
	}
}

func Sqlc(ctx context.Context, q *sqlc.Queries, names []string) {
	for i, name := range names {
		q.CreateBook(ctx, sqlc.CreateBookParams{Title: name, Position: int64(i)})
		q.CreateAuthor(ctx, sqlc.CreateAuthorParams{ID: int64(i), Name: name}) // want `in AUTO_INCREMENT column authors.id`
	}
}
