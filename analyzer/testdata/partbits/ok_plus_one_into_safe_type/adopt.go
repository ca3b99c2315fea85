// Adopts a raw Spark ID by adding 1, which is exactly how a type that starts at 1 counts.
package adopt

import "example.com/fixtures/ids"

func Order(row ids.RowID) (ids.OrderID, error) {
	return ids.OrderIDFromInt64(row.Int64() + 1)
}
