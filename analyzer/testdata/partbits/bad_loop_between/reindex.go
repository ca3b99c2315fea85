// Visits every number from one ID to another, as if all of them were orders.
package reindex

import (
	"strconv"

	"example.com/fixtures/ids"
)

func Range(first, last ids.OrderID, visit func(key string)) {
	for v := first.Int64(); v <= last.Int64(); v++ { // want `this loop visits every number up to a whole OrderID: IDs jump by 2\^33 from one partition to the next; range over the IDs that exist`
		visit("order/" + strconv.FormatInt(v, 10))
	}
}
