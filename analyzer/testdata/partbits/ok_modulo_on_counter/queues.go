// Spreads orders over queues by their low bits, which in a counter layout take every value in turn.
package queues

import "example.com/fixtures/ids"

func Pick(id ids.OrderID, queues []chan string) chan string {
	return queues[id.Int64()%int64(len(queues))]
}

func Stripe(id ids.OrderID) int64 { return id.Int64() & 15 }
