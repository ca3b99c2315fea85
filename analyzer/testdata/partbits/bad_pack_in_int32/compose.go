// Shifts the partition while it is still an int32, so all its bits are gone before the conversion.
package compose

import "example.com/fixtures/ids"

type Message struct {
	Partition int32
	Offset    int64
}

func ID(m Message) (ids.RowID, error) {
	high := int64(m.Partition << ids.RowIDSeqBits)
	return ids.RowIDFromInt64(high + m.Offset) // want `RowID's partition \(bits 33-63\) is shifted in a type too narrow for it, which loses its bits; convert it to int64 before the shift`
}
