// The ID becomes a number only when a float holds it exactly.
package app

import (
	"example.com/fixtures/ids"
)

func safe(v int64) bool { return v >= -(1<<53) && v <= 1<<53 }

func Cell(id ids.OrderID) any {
	if v := id.Int64(); safe(v) {
		return float64(v)
	}
	return id.String()
}
