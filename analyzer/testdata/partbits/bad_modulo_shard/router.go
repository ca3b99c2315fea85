// Picks one of 16 queues by the ID's low bits. These are part of the seq, nearly always 0 under light traffic.
package router

import "example.com/fixtures/ids"

type Router struct {
	queues [16]chan string
}

func (r *Router) Send(id ids.EventID, message string) {
	n := id.Int64() % 16 // want `id.Int64\(\) % 16 shards by EventID's seq \(bits 0-11\), which is nearly always 0, so a few shards get most IDs; hash the ID first`
	r.queues[n] <- message
}
