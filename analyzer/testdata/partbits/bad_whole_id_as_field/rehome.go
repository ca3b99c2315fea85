// Moves an order to another partition, passing the whole ID where only its seq belongs.
package rehome

import "example.com/fixtures/ids"

func Move(id ids.OrderID, partition int64) (ids.OrderID, error) {
	return ids.NewOrderID(partition, id.Int64()) // want `a whole OrderID of 63 bits is passed as OrderID's seq \(bits 0-32\), so this call fails for most IDs; pass one of its fields`
}
