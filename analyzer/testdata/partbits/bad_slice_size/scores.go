// Sizes a slice by the highest ID. With a second partition that asks for 64 GiB.
package scores

import (
	"slices"

	"example.com/fixtures/ids"
)

func NewTable(users []ids.UserID) []float64 {
	highest := slices.MaxFunc(users, ids.UserID.Compare)
	size := highest.Int64() + 1
	return make([]float64, size) // want `a size that is a whole UserID asks for far too much memory: IDs jump by 2\^33 from one partition to the next; use a map, or size it by the number of rows`
}
