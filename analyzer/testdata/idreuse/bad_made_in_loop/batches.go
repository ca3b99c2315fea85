// Makes a new generator for each batch, always for the job's one partition. Every batch gets the same IDs.
package batches

import (
	"fmt"
	"io"

	"example.com/fixtures/ids"
)

func Write(w io.Writer, partition int64, batches [][]string) error {
	for _, batch := range batches {
		gen, err := ids.NewOrderIDGenerator(partition) // want `a generator of OrderID for the same partition is made on each turn of the loop, so its IDs repeat; make it once, before the loop`
		if err != nil {
			return err
		}
		for _, item := range batch {
			id, err := gen.Next()
			if err != nil {
				return err
			}
			fmt.Fprintln(w, id, item)
		}
	}
	return nil
}
