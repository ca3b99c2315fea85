// Starts a named worker per file, giving each the same region and shard. They all issue the same LineIDs.
package workers

import (
	"log"

	"example.com/fixtures/ids"
)

type Line struct {
	ID   ids.LineID
	Text string
}

func Start(region int64, files [][]string, out chan<- Line) {
	for _, lines := range files {
		go number(region, 0, lines, out) // want `a generator of LineID for the same shard is made in each of these goroutines, so its IDs repeat; share one generator, or give each its own`
	}
}

func number(region, shard int64, lines []string, out chan<- Line) {
	gen, err := ids.NewLineIDGenerator(region, shard)
	if err != nil {
		log.Print(err)
		return
	}
	for _, text := range lines {
		id, err := gen.Next()
		if err != nil {
			log.Print(err)
			return
		}
		out <- Line{ID: id, Text: text}
	}
}
