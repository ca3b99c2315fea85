// Package fixes has the mistakes whose meaning is clear, and two whose meaning is not.
package fixes

import "example.com/fixtures/ids"

type Key uint64

func Partition(id ids.OrderID) int64 {
	return id.Int64() >> 32 // want `use Partition\(\)`
}

func Seq(rows []ids.RowID) int64 {
	return 1 + rows[0].Int64()&0xFFFFFFFF // want `use Seq\(\)`
}

func KeepsType(id *ids.OrderID) Key {
	return Key(id.Int64()) >> 32 // want `use Partition\(\)`
}

func KeepsConversion(id ids.ShardID) int {
	return int((id.Int64() >> 33) & 0xFFFFF) // want `use Partition\(\)`
}

func Middle(id ids.EventID) int64 {
	return id.Int64() >> 12 & 0xFF // want `use Node\(\)`
}

func BothSides(id ids.OrderID) (partition, seq uint64) {
	v := uint64(id.Int64())
	partition = v >> 32 // want `use Partition\(\)`
	seq = v & 0xFFFFFFFF
	return partition, seq
}

func TimeStaysANumber(id ids.EventID) int64 {
	return id.Int64() >> 23 // want `use Time\(\)`
}

func Unclear(id ids.OrderID) int64 {
	return id.Int64() >> 16 // want `use the accessors`
}

func Narrowed(id ids.OrderID) int32 {
	return int32(id.Int64()) // want `drops OrderID's partition`
}
