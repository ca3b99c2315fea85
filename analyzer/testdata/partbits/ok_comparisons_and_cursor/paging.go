// Sorts and compares packed IDs and adds 1 for a lower bound. None of this takes them as consecutive.
package paging

import (
	"cmp"
	"slices"

	"example.com/fixtures/ids"
)

func Page(all []ids.OrderID, after ids.OrderID, limit int) []ids.OrderID {
	slices.SortFunc(all, func(a, b ids.OrderID) int { return cmp.Compare(a.Int64(), b.Int64()) })
	from := after.Int64() + 1
	var page []ids.OrderID
	for i := 0; i < len(all) && len(page) < limit; i++ {
		if all[i].Int64() >= from {
			page = append(page, all[i])
		}
	}
	return page
}
