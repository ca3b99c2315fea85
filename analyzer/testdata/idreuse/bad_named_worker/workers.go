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
		go number(region, 0, lines, out) // BUG
	}
}

func number(region, shard int64, lines []string, out chan<- Line) {
	gen, err := ids.NewLineIDGenerator(region, shard) // BUG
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
