// A varint carries every bit, seven at a time.
package app

import (
	"example.com/fixtures/ids"
)

func put(b []byte, v uint64) []byte {
	if v < 0x80 {
		return append(b, byte(v))
	}
	return put(append(b, byte(v)|0x80), v>>7)
}

func Append(b []byte, id ids.OrderID) []byte { return put(b, uint64(id.Int64())) }
