// Packs IDs by hand, in 64 bits and with each layout's own shifts.
package compose

import "example.com/fixtures/ids"

func Row(partition int32, offset int64) (ids.RowID, error) {
	return ids.RowIDFromInt64(int64(partition)<<33 + offset)
}

func Line(region, shard, seq int64) (ids.LineID, error) {
	return ids.LineIDFromInt64(region<<59 | shard<<ids.LineIDSeqBits | seq)
}
