package app

import (
	"os"
	"strconv"

	"example.com/fixtures/ids"
)

func Consume(batches <-chan []ids.UserID) error {
	for batch := range batches {
		partition, err := strconv.ParseInt(os.Getenv("PARTITION"), 10, 64)
		if err != nil {
			return err
		}
		gen, err := ids.NewUserIDGenerator(partition) // want `a generator of UserID for the same partition is made on each turn of the loop`
		if err != nil {
			return err
		}
		if err := gen.Fill(batch); err != nil {
			return err
		}
	}
	return nil
}
