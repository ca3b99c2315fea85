// Turns a 31/33 OrderID into a 16/37 ShardID through its packed value, which changes both fields.
package convert

import "example.com/fixtures/ids"

func ShardOf(order ids.OrderID) (ids.ShardID, error) {
	raw := order.Int64()
	return ids.ShardIDFromInt64(raw) // want `OrderID \(bits=partition:31/seq:33 start=1\) is rebuilt as ShardID \(bits=partition:16/seq:37 start=1\), which changes its fields; rebuild it field by field`
}
