// Builds a partition's first OrderID with seq 0. OrderID counts from 1, so this always fails.
package cursor

import "example.com/fixtures/ids"

func Start(partition int64) (ids.OrderID, error) {
	return ids.NewOrderID(partition, 0) // want `0 is outside the range of OrderID's seq \(bits 0-32\), 1 to 8589934591, so this call always fails`
}
