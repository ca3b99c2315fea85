// Converts IDs and fields to types wide enough for them. A ShardID has 53 bits, which a float64 holds.
package metrics

import "example.com/fixtures/ids"

type Sample struct {
	Order     uint64
	Partition int32
	Seq       float64
	Shard     float64
	Store     uint16
	Region    uint8
}

func Describe(order ids.OrderID, shard ids.ShardID, line ids.LineID) Sample {
	return Sample{
		Order:     uint64(order.Int64()),
		Partition: int32(order.Int64() >> 33),
		Seq:       float64(order.Seq()),
		Shard:     float64(shard.Int64()),
		Store:     uint16(shard.Partition()),
		Region:    uint8(line.Region()),
	}
}
