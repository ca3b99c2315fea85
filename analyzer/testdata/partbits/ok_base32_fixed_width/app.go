// Thirteen 5-bit digits cover all 64 bits.
package app

import (
	"example.com/fixtures/ids"
)

const crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func digit(v uint64) byte { return crockford[v&31] }

func Code(id ids.OrderID) string {
	v := uint64(id.Int64())
	return string([]byte{digit(v >> 60), digit(v >> 55), digit(v >> 50), digit(v >> 45), digit(v >> 40), digit(v >> 35),
		digit(v >> 30), digit(v >> 25), digit(v >> 20), digit(v >> 15), digit(v >> 10), digit(v >> 5), digit(v)})
}
