// Sends an ID as its two fields in 32 bits each. The partition fits; the 33-bit seq does not.
package wire

import "example.com/fixtures/ids"

type Ref struct {
	Partition uint32
	Seq       uint32
}

func Encode(id ids.OrderID) Ref {
	var ref Ref
	ref.Partition = uint32(id.Partition())
	ref.Seq = uint32(id.Seq()) // BUG
	return ref
}
