// Packs by multiplying with 2^32.
package legacy

import (
	"strconv"

	"example.com/fixtures/ids"
)

func Convert(rec []string) (ids.OrderID, error) {
	store, err := strconv.ParseInt(rec[0], 10, 64)
	if err != nil {
		return ids.OrderID{}, err
	}
	receipt, err := strconv.ParseInt(rec[1], 10, 64)
	if err != nil {
		return ids.OrderID{}, err
	}
	return ids.OrderIDFromInt64(store*(1<<32) + receipt) // want `this ID is packed with a shift of 32, but OrderID's partition \(bits 33-63\) starts at bit 33, so its fields come out wrong; use the New constructor, which takes the fields`
}
