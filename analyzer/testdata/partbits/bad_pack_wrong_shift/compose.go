// Packs an OrderID by hand with a shift of 32, one less than the layout's.
package compose

import "example.com/fixtures/ids"

func FromOffset(partition, offset int64) (ids.OrderID, error) {
	packed := partition<<32 | offset
	return ids.OrderIDFromInt64(packed) // want `this ID is packed with a shift of 32, but OrderID's partition \(bits 33-63\) starts at bit 33, so its fields come out wrong; use the New constructor, which takes the fields`
}
