// Keeps the packed value in a struct field and later masks 32 bits for the record number, which has 33.
package progress

import "example.com/fixtures/ids"

const recordMask = 0xFFFFFFFF

type Checkpoint struct {
	last int64
}

func (c *Checkpoint) Advance(id ids.RowID) {
	c.last = id.Int64()
}

func (c *Checkpoint) Record() int64 {
	return c.last & recordMask // want `c.last & recordMask takes bits 0-31 and cuts through RowID's seq \(bits 0-32\), so the result is no field; use Seq\(\)`
}
