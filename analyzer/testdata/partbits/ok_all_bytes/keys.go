// Writes all eight bytes of an ID as a storage key, spelt out and in a loop. Nothing is lost.
package keys

import "example.com/fixtures/ids"

func Order(id ids.OrderID) []byte {
	v := id.Int64()
	return []byte{
		byte(v >> 56), byte(v >> 48), byte(v >> 40), byte(v >> 32),
		byte(v >> 24), byte(v >> 16), byte(v >> 8), byte(v),
	}
}

func Event(id ids.EventID) (key [8]byte) {
	v := uint64(id.Int64())
	for i := range key {
		key[i] = byte(v >> (56 - 8*i))
	}
	return key
}
