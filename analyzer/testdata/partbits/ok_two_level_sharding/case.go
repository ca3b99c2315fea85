// The slot is the ID % 1024; the slot, not the ID, is divided.
package twolevelsharding

import (
	"fmt"

	"example.com/fixtures/ids"
)

func Route(id ids.OrderID) (database, table int32) {
	slot := id.Int64() % 1024
	return int32(slot / 128), int32(slot % 128)
}

func Table(id ids.OrderID) string {
	d, t := Route(id)
	return fmt.Sprintf("db_%d.orders_%d", d, t)
}
