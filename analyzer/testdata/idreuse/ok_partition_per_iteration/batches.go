// Makes a generator per batch. The region stays the same, but the shard changes with the loop.
package batches

import (
	"fmt"
	"io"

	"example.com/fixtures/ids"
)

func Write(w io.Writer, region, firstShard int64, batches [][]string) error {
	for i, batch := range batches {
		gen, err := ids.NewLineIDGenerator(region, firstShard+int64(i))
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
