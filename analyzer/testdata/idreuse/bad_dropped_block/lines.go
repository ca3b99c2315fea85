// Returns a reserved block and drops the generator.
package lines

import (
	"example.com/fixtures/ids"
)

const region, shard = 2, 40

func Reserve(n int) (ids.LineIDBlock, error) {
	g, err := ids.NewLineIDGenerator(region, shard) // want `a generator of LineID for region 2, shard 40 is made and dropped on each call, so its IDs repeat; make it once, and keep it`
	if err != nil {
		return ids.LineIDBlock{}, err
	}
	return g.Reserve(n)
}
