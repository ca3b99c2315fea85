package app

import (
	"database/sql"

	"example.com/fixtures/ids"
	sq "github.com/Masterminds/squirrel"
)

const Schema = `CREATE TABLE "public"."feed" ("topic" TEXT NOT NULL, "cursor" DOUBLE PRECISION NOT NULL)`

var psql = sq.StatementBuilder.PlaceholderFormat(sq.Dollar)

func Mark(db *sql.DB, topic string, id ids.EventID) error {
	_, err := psql.Insert("public.feed").SetMap(map[string]any{"topic": topic, "cursor": id}).RunWith(db).Exec() // want `EventID has 63 bits and the DOUBLE column feed.cursor holds 53`
	return err
}
