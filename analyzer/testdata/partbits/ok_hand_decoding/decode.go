// Decodes IDs by hand with shifts, masks, divisions and remainders that all select whole fields.
package decode

import "example.com/fixtures/ids"

func Order(id ids.OrderID) (partition, seq int64) {
	v := id.Int64()
	return v >> ids.OrderIDSeqBits, v & (1<<33 - 1)
}

func Row(id ids.RowID) (partition, seq int64) {
	const perPartition = 8589934592
	return id.Int64() / perPartition, id.Int64() % perPartition
}

func Shard(id ids.ShardID) int64 {
	return id.Int64() >> 37 & 0xFFFF
}
