package app

import (
	"sync"

	"example.com/fixtures/ids"
)

func Number(partition int64, batches [][]ids.UserID) (err error) {
	for _, batch := range batches {
		var once sync.Once
		var gen *ids.UserIDGenerator
		once.Do(func() { gen, err = ids.NewUserIDGenerator(partition) }) // want `a generator of UserID for the same partition is made on each turn of the loop`
		if err != nil {
			return err
		}
		if err = gen.Fill(batch); err != nil {
			return err
		}
	}
	return nil
}
