// The shard is a constant; the other partition field varies.
package main

import (
	"fmt"

	"example.com/fixtures/ids"
)

const shard = 7

func first(region int64) (ids.LineID, error) {
	g, err := ids.NewLineIDGenerator(region, shard)
	if err != nil {
		return ids.LineID{}, err
	}
	return g.Next()
}

func main() {
	for region := range ids.MaxLineIDRegion {
		fmt.Println(first(region))
	}
}
