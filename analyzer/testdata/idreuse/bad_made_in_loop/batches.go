// Makes a new generator for each batch, always for the job's one partition. Every batch gets the same IDs.
package batches

import (
	"fmt"
	"io"

	"example.com/fixtures/ids"
)

func Write(w io.Writer, partition int64, batches [][]string) error {
	for _, batch := range batches {
		gen, err := ids.NewOrderIDGenerator(partition) // BUG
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
