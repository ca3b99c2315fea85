// Resumes from the same last ID for every batch.
package catchup

import (
	"example.com/fixtures/ids"
)

func Run(p int64, last ids.OrderID, batches [][]string, save func(ids.OrderID, string)) error {
	for _, batch := range batches {
		g, err := ids.ResumeOrderIDGenerator(p, last) // want `a generator of OrderID for the same partition is made on each turn of the loop, so its IDs repeat; make it once, before the loop`
		if err != nil {
			return err
		}
		block, err := g.Reserve(len(batch))
		if err != nil {
			return err
		}
		for i, row := range batch {
			save(block.At(i), row)
		}
	}
	return nil
}
