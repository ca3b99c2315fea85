// Each batch resumes after the last ID of the one before.
package batches

import (
	"fmt"

	"example.com/fixtures/ids"
)

func Run(p int64, last ids.OrderID, batches [][]string) error {
	for _, batch := range batches {
		g, err := ids.ResumeOrderIDGenerator(p, last)
		if err != nil {
			return err
		}
		for _, row := range batch {
			last, err = g.Next()
			if err != nil {
				return err
			}
			fmt.Println(last, row)
		}
	}
	return nil
}
