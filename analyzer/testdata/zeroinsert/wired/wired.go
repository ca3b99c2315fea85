// Package wired is the only one that knows which store the service has.
package wired

import (
	"database/sql"

	"example.com/fixtures/zeroinsert/wired/service"
	"example.com/fixtures/zeroinsert/wired/store"
)

func OnMySQL(db *sql.DB, names []string) {
	seeder := service.New(&store.MySQL{DB: db})
	seeder.FromZero(names) // want `i may be 0, and MySQL renumbers 0 if tags.id is AUTO_INCREMENT`
	seeder.FromOne(names)
	seeder.SkippingZero(names)
}

func InMemory(names []string) {
	service.New(store.Memory{}).FromZero(names)
}
