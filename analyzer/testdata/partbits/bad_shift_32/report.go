// Counts orders per partition by shifting 32 bits. The seq has 33, so every partition comes out doubled.
package report

import "example.com/fixtures/ids"

func PerPartition(orders []ids.OrderID) map[int64]int {
	counts := make(map[int64]int)
	for _, id := range orders {
		partition := id.Int64() >> 32 // want `id.Int64\(\) >> 32 takes bits 32-62 and cuts through OrderID's seq \(bits 0-32\), so the result is no field; use Partition\(\)`
		counts[partition]++
	}
	return counts
}
