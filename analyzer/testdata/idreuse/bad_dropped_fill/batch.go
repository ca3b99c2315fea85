// Returns a filled slice and drops the generator.
package batch

import (
	"example.com/fixtures/ids"
)

type Allocator struct{ partition int64 }

func (a Allocator) Take(n int) ([]ids.OrderID, error) {
	g, err := ids.NewOrderIDGenerator(a.partition) // want `a generator of OrderID for the same partition is made and dropped on each call, so its IDs repeat; make it once, and keep it`
	if err != nil {
		return nil, err
	}
	out := make([]ids.OrderID, n)
	err = g.Fill(out)
	if err != nil {
		return nil, err
	}
	return out, nil
}
