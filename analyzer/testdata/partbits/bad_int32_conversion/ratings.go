// Fills a recommender's 32-bit user field with a UserID. Users of different partitions become one.
package ratings

import "example.com/fixtures/ids"

type Rating struct {
	User  int32
	Stars float32
}

func raw(id ids.UserID) int64 { return id.Int64() }

func New(user ids.UserID, stars float32) Rating {
	return Rating{User: int32(raw(user)), Stars: stars} // want `int32\(raw\(user\)\) drops UserID's partition \(bits 33-63\), so IDs from different partitions collide`
}
