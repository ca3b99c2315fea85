package app

import (
	"database/sql"

	"example.com/fixtures/ids"
)

type Ring[T any] struct{ nodes []T }

func (r Ring[T]) Pick[K interface{ Int64() int64 }](key K) T {
	return r.nodes[key.Int64()%int64(len(r.nodes))]
}

func DatabaseFor(r Ring[*sql.DB], id ids.EventID) *sql.DB {
	return r.Pick(id) // want `key.Int64\(\) % int64\(len\(r.nodes\)\), in this call, shards by EventID's seq \(bits 0-11\), which is nearly always 0`
}
