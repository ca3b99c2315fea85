// Spreads IDs over queues after mixing their bits, so the shifts and remainders cut a hash, not an ID.
package router

import "example.com/fixtures/ids"

func Queue(id ids.EventID, queues []chan string) chan string {
	h := uint64(id.Int64())
	h ^= h >> 30
	h *= 0xBF58476D1CE4E5B9
	h ^= h >> 27
	return queues[h%uint64(len(queues))]
}

func Stripe(id ids.OrderID) uint8 {
	return uint8(uint64(id.Int64()) * 0x9E3779B97F4A7C15 >> 58)
}

func Fold(id ids.UserID) uint32 {
	v := uint64(id.Int64())
	return uint32(v ^ v>>32)
}
