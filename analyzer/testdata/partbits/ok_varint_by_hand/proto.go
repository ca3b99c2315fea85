// Varints written and read by hand.
package proto

import (
	"io"

	"example.com/fixtures/ids"
)

func Append(b []byte, id ids.EventID) []byte {
	v := uint64(id.Int64())
	for v >= 0x80 {
		b = append(b, byte(v&0x7f|0x80))
		v >>= 7
	}
	return append(b, byte(v))
}

func Read(b []byte) (ids.EventID, error) {
	var v uint64
	for i, c := range b {
		v |= uint64(c&0x7f) << (7 * i)
		if c < 0x80 {
			return ids.EventIDFromInt64(int64(v))
		}
	}
	return ids.EventID{}, io.ErrUnexpectedEOF
}
