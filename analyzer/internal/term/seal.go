package term

import "encoding/binary"

// Seal returns t as one leaf for a fact to hold. Drivers decode every fact of every
// import, used or not, and would write a shared subterm out each time it occurs.
//
// The text lists each distinct subterm after its operands, to which it refers by number.
func Seal(t *Term) *Term {
	var text []byte
	numbers := map[*Term]uint64{nil: 0}
	var write func(*Term) uint64
	write = func(t *Term) uint64 {
		if _, written := numbers[t]; !written {
			for _, n := range [...]uint64{write(t.X), write(t.Y), write(t.Z), uint64(t.Op), uint64(t.N), uint64(len(t.S))} {
				text = binary.AppendUvarint(text, n)
			}
			text = append(text, t.S...)
			numbers[t] = uint64(len(numbers))
		}
		return numbers[t]
	}
	write(t)
	return &Term{Op: OpSealed, S: string(text), ops: 1 << OpSealed}
}

// Unseal returns this pool's copy of the term that was sealed.
func (p *Pool) Unseal(sealed *Term) *Term {
	text := []byte(sealed.S)
	next := func() uint64 {
		n, size := binary.Uvarint(text)
		text = text[size:]
		return n
	}
	terms := []*Term{nil}
	for len(text) > 0 {
		t := Term{X: terms[next()], Y: terms[next()], Z: terms[next()], Op: Op(next()), N: int64(next())}
		length := next()
		t.S, text = string(text[:length]), text[length:]
		terms = append(terms, p.Make(t))
	}
	return terms[len(terms)-1]
}
