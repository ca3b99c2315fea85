// Shifts the partition while it is still an int32, so all its bits are gone before the conversion.
package compose

import "example.com/fixtures/ids"

type Message struct {
	Partition int32
	Offset    int64
}

func ID(m Message) (ids.RowID, error) {
	high := int64(m.Partition << ids.RowIDSeqBits) // BUG
	return ids.RowIDFromInt64(high + m.Offset)     // BUG
}
