// Twopartitions prints the IDs of two partitions of three rows, as Spark numbers
// them and as partid does by default.
package main

import (
	"fmt"
	"log"

	"github.com/partid/partid/example/ids"
)

func main() {
	fmt.Printf("%9s %3s %16s %17s\n", "partition", "row", "RowID (-start 0)", "OrderID (default)")
	for partition := range int64(2) {
		if err := printPartition(partition); err != nil {
			log.Fatal(err)
		}
	}
}

func printPartition(partition int64) error {
	rows, err := ids.NewRowIDGenerator(partition)
	if err != nil {
		return err
	}
	orders, err := ids.NewOrderIDGenerator(partition)
	if err != nil {
		return err
	}
	for range 3 {
		row, err := rows.Next()
		if err != nil {
			return err
		}
		order, err := orders.Next()
		if err != nil {
			return err
		}
		fmt.Printf("%9d %3d %16d %17d\n", row.Partition(), row.Seq(), row, order)
	}
	return nil
}
