package app

import (
	"errors"
	"slices"

	"example.com/fixtures/ids"
	"golang.org/x/sync/errgroup"
)

func task(partition int64, dst []ids.OrderID) func() error {
	return func() error {
		gen, err := ids.NewOrderIDGenerator(partition)
		if err != nil {
			return err
		}
		return gen.Fill(dst)
	}
}

func FillAll(partition int64, all []ids.OrderID) error {
	var g errgroup.Group
	for chunk := range slices.Chunk(all, 1000) {
		if !g.TryGo(task(partition, chunk)) { // want `a generator of OrderID for the same partition is made in each of these goroutines`
			return errors.New("too busy")
		}
	}
	return g.Wait()
}
