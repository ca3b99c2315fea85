// The first branch ends the process in a helper.
package main

import (
	"fmt"
	"log"
	"os"

	"example.com/fixtures/ids"
)

func finish(id ids.OrderID, err error) {
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(id)
	os.Exit(0)
}

func main() {
	if len(os.Args) == 1 {
		g, err := ids.NewOrderIDGenerator(1)
		if err != nil {
			log.Fatal(err)
		}
		finish(g.Next())
	}
	g, err := ids.NewOrderIDGenerator(1)
	if err != nil {
		log.Fatal(err)
	}
	for range os.Args[1:] {
		fmt.Println(g.Next())
	}
}
