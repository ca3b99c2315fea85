// The partition is itself packed from a job and a task; the ID's shift is 33.
package app

import (
	"example.com/fixtures/ids"
)

func Build(job uint16, task uint8, seq int64) (ids.RowID, error) {
	partition := int64(job)<<8 | int64(task)
	return ids.RowIDFromInt64(partition<<33 + seq)
}
