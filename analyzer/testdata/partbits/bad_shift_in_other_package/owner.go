// Hands a ShardID to a helper written for 31/33 IDs. ShardID's seq has 37 bits, so the helper cuts through it.
package owner

import (
	"fmt"

	"example.com/fixtures/ids"
	"example.com/fixtures/partbits/bad_shift_in_other_package/spark"
)

func Host(id ids.ShardID) string {
	partition := spark.Partition(id.Int64()) // want `id >> 33, in this call, takes bits 33-52 and cuts through ShardID's seq \(bits 0-36\), so the result is no field; use Partition\(\)`
	return fmt.Sprintf("store-%d", partition)
}
