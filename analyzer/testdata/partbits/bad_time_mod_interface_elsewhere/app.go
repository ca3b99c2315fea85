package app

import (
	"fmt"

	"example.com/fixtures/ids"
	"example.com/fixtures/partbits/bad_time_mod_interface_elsewhere/shard"
)

type message struct{ id ids.EventID }

func (m message) Key() uint64 { return uint64(m.id.Int64()) }

func Queue(id ids.EventID) string {
	return fmt.Sprintf("events-%d", shard.Of(message{id}, 16)) // want `k.Key\(\) % n, in this call, shards by EventID's seq \(bits 0-11\), which is nearly always 0`
}
