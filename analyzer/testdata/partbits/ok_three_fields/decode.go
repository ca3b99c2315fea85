// Decodes layouts with three fields by hand, taking one field, or two neighbours, whole.
package decode

import "example.com/fixtures/ids"

func Line(id ids.LineID) (region, shard, regionAndShard int64) {
	v := uint64(id.Int64())
	return int64(v >> 59), int64(v >> 33 & (1<<26 - 1)), int64(v >> 33)
}

func Event(id ids.EventID) (millis, node, seq int64) {
	v := id.Int64()
	return v >> 22, (v & 0x3FF000) >> 12, v & 0xFFF
}
