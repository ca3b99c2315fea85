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
	ref.Seq = uint32(id.Seq()) // want `uint32\(id.Seq\(\)\) holds 32 of the 33 bits of OrderID's seq \(bits 0-32\), so large values wrap around; keep it in an int64`
	return ref
}
