// Rebuilds IDs field by field, each in its own place, or from the packed value of the same type.
package convert

import "example.com/fixtures/ids"

func Move(id ids.OrderID, partition int64) (ids.OrderID, error) {
	return ids.NewOrderID(partition, id.Seq())
}

func WithSeq(line ids.LineID, seq int64) (ids.LineID, error) {
	return ids.NewLineID(line.Region(), line.Shard(), seq)
}

type Message struct {
	Order int64
}

func Wrap(id ids.OrderID) Message { return Message{Order: id.Int64()} }

func Unwrap(m Message) (ids.OrderID, error) { return ids.OrderIDFromInt64(m.Order) }
