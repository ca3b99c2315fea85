// A generic picker takes a time ID's remainder.
package balance

import (
	"database/sql"

	"example.com/fixtures/ids"
)

func pick[T any, K ~int64 | ~uint64](choices []T, key K) T {
	return choices[key%K(len(choices))]
}

type Balancer struct{ Replicas []*sql.DB }

func (b Balancer) For(e ids.EventID) *sql.DB {
	return pick(b.Replicas, e.Int64()) // want `key % K\(len\(choices\)\), in this call, shards by EventID's seq \(bits 0-11\), which is nearly always 0, so a few shards get most IDs; hash the ID first`
}
