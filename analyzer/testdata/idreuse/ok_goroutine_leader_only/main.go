// Of the goroutines started by the loop, one wins the flag and makes it.
package main

import (
	"fmt"
	"log"
	"sync"
	"sync/atomic"

	"example.com/fixtures/ids"
)

func main() {
	var elected atomic.Bool
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if elected.Swap(true) {
				return
			}
			g, err := ids.NewOrderIDGenerator(1)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(g.Next())
		})
	}
	wg.Wait()
}
