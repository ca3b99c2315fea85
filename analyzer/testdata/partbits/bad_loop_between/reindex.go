// Visits every number from one ID to another, as if all of them were orders.
package reindex

import (
	"strconv"

	"example.com/fixtures/ids"
)

func Range(first, last ids.OrderID, visit func(key string)) {
	for v := first.Int64(); v <= last.Int64(); v++ { // BUG
		visit("order/" + strconv.FormatInt(v, 10))
	}
}
