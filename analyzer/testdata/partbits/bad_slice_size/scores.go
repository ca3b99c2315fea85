// Sizes a slice by the highest ID. With a second partition that asks for 64 GiB.
package scores

import (
	"slices"

	"example.com/fixtures/ids"
)

func NewTable(users []ids.UserID) []float64 {
	highest := slices.MaxFunc(users, ids.UserID.Compare)
	size := highest.Int64() + 1
	return make([]float64, size) // BUG
}
