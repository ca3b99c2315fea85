// Uses the number of chunks where the index was meant.
package chunks

import (
	"log"

	"example.com/fixtures/ids"
)

func Start(chunks [][]string, out chan<- ids.OrderID) {
	n := int64(len(chunks))
	for _, chunk := range chunks {
		go func(p int64, rows []string) {
			g, err := ids.NewOrderIDGenerator(p) // want `a generator of OrderID for the same partition is made in each of these goroutines, so its IDs repeat; share one generator, or give each its own`
			if err != nil {
				log.Print(err)
				return
			}
			for range rows {
				id, err := g.Next()
				if err != nil {
					log.Print(err)
					return
				}
				out <- id
			}
		}(n, chunk)
	}
}
