// The seq is a page and a slot; the partition is shifted by the layout's width.
package app

import (
	"example.com/fixtures/ids"
)

func Locate(file uint16, page uint16, slot uint8) (ids.RowID, error) {
	v := int64(file) * (1 << ids.RowIDSeqBits)
	v += int64(page)<<8 + int64(slot)
	return ids.RowIDFromInt64(v)
}
