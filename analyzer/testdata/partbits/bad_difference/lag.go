// Takes the gap between two IDs as the number of waiting orders. Across partitions it is billions too large.
package lag

import "example.com/fixtures/ids"

func Waiting(newest, processed ids.OrderID) int64 {
	head, tail := newest.Int64(), processed.Int64()
	return head - tail // want `this difference of two OrderIDs is no count: IDs jump by 2\^33 from one partition to the next; count the rows, or compare the IDs`
}
