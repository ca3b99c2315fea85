// Names a file after the partition, dividing by ten billion as if the layout were decimal.
package paths

import (
	"fmt"

	"example.com/fixtures/ids"
)

const perPartition = 10_000_000_000

func PartFile(id ids.OrderID) string {
	return fmt.Sprintf("part-%05d.parquet", id.Int64()/perPartition) // BUG
}
