package app

import (
	"iter"

	"example.com/fixtures/ids"
)

func values(block ids.RowIDBlock) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for i := range block.Len() {
			if !yield(block.At(i).Int64()) {
				return
			}
		}
	}
}

func FirstPartition(block ids.RowIDBlock) (int64, bool) {
	next, stop := iter.Pull(values(block))
	defer stop()
	v, ok := next()
	return v >> 34, ok // want `v >> 34 takes bits 34-62 and cuts through RowID's partition \(bits 33-63\)`
}
