// Starts workers that each make a generator for node 1. Two of them in one millisecond issue the same ID.
package workers

import (
	"log"
	"sync"

	"example.com/fixtures/ids"
)

const node = 1

func Run(workers int, jobs <-chan string, done func(ids.EventID, string)) {
	var wg sync.WaitGroup
	for range workers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			gen, err := ids.NewEventIDGenerator(node) // want `a generator of EventID for node 1 is made in each of these goroutines, so its IDs repeat; share one generator, or give each its own`
			if err != nil {
				log.Print(err)
				return
			}
			for job := range jobs {
				id, err := gen.Next()
				if err != nil {
					log.Print(err)
					return
				}
				done(id, job)
			}
		}()
	}
	wg.Wait()
}
