// Names a file after the partition, dividing by ten billion as if the layout were decimal.
package paths

import (
	"fmt"

	"example.com/fixtures/ids"
)

const perPartition = 10_000_000_000

func PartFile(id ids.OrderID) string {
	return fmt.Sprintf("part-%05d.parquet", id.Int64()/perPartition) // want `id.Int64\(\) / perPartition divides by 10000000000, but OrderID's partition \(bits 33-63\) starts at 2\^33, so the result is no field; use Partition\(\)`
}
