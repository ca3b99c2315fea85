// Starts workers that each make a generator for a node of their own, captured from the loop.
package workers

import (
	"log"
	"sync"

	"example.com/fixtures/ids"
)

func Run(workers int, jobs <-chan string, done func(ids.EventID, string)) {
	var wg sync.WaitGroup
	for node := range workers {
		wg.Go(func() {
			gen, err := ids.NewEventIDGenerator(int64(node))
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
		})
	}
	wg.Wait()
}
