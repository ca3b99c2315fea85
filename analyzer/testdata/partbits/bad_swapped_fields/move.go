// Moves a line to another seq but passes its shard as the region and its region as the shard.
package move

import "example.com/fixtures/ids"

func WithSeq(line ids.LineID, seq int64) (ids.LineID, error) {
	return ids.NewLineID(line.Shard(), line.Region(), seq) // want `LineID's region and shard are swapped, so this makes another ID or fails; pass region first`
}
