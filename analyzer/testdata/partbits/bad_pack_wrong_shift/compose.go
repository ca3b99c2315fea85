// Packs an OrderID by hand with a shift of 32, one less than the layout's.
package compose

import "example.com/fixtures/ids"

func FromOffset(partition, offset int64) (ids.OrderID, error) {
	packed := partition<<32 | offset    // BUG
	return ids.OrderIDFromInt64(packed) // BUG
}
