// Indexes, divides and subtracts with an ID's fields and with ordinary numbers, never with the packed value.
package stats

import (
	"time"

	"example.com/fixtures/ids"
)

func Queue(id ids.OrderID, queues *[16]chan string) chan string {
	return queues[id.Partition()%16]
}

func PerNode(events []ids.EventID) (counts [1024]int) {
	for _, id := range events {
		counts[id.Node()]++
	}
	return counts
}

func Elapsed(first, last ids.EventID) time.Duration {
	return last.Time().Sub(first.Time())
}

func Seconds(ntpTime uint64) uint32 {
	return uint32(ntpTime >> 32)
}
