// Carries an ID over a 32-bit protocol as both its halves. Nothing is lost.
package wire

import "example.com/fixtures/ids"

type Long struct {
	High, Low uint32
}

func Split(id ids.OrderID) Long {
	v := id.Int64()
	return Long{High: uint32(v >> 32), Low: uint32(v & 0xFFFFFFFF)}
}
