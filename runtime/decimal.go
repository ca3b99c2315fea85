package runtime

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// This file converts decimals eight digits at a time, held in the bytes of a
// uint64 with the first digit lowest. That is over twice as fast as strconv.

// MaxTextLen is the number of digits in the longest ID.
const MaxTextLen = 19

const (
	eachByte = 0x0101010101010101
	zeros    = '0' * eachByte
)

type text interface{ string | []byte }

type digits [24]byte

// put writes v at the end of d, or nothing if v is negative, and returns where it starts.
func (d *digits) put(v int64) int {
	if v < 0 {
		return len(d)
	}
	u := uint64(v)
	high, mid, low := spread(u/1e16), spread(u/1e8%1e8), spread(u%1e8)
	binary.LittleEndian.PutUint64(d[0:], high|zeros)
	binary.LittleEndian.PutUint64(d[8:], mid|zeros)
	binary.LittleEndian.PutUint64(d[16:], low|zeros)
	skip := 128 + bits.TrailingZeros64(low|1<<56)
	if mid != 0 {
		skip = 64 + bits.TrailingZeros64(mid)
	}
	if high != 0 {
		skip = bits.TrailingZeros64(high)
	}
	return skip / 8
}

// spread returns the eight digits of v, dividing all the lanes at once.
func spread(v uint64) uint64 {
	fours := v/1e4 | v%1e4<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f000f000f000f
	return tens | (twos-10*tens)<<8
}

// gather undoes spread.
func gather(d uint64) uint64 {
	d = d * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	d = d * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return d * (10000<<32 + 1) >> 32
}

func load[T text](s T) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// parseDecimal reports whether s is one or more digits, and returns their
// value, or some value above math.MaxInt64 if theirs is.
func parseDecimal[T text](s T) (v uint64, ok bool) {
	n := len(s)
	if n < 8 || n > MaxTextLen {
		for i := range n {
			digit := s[i] - '0'
			if digit > 9 {
				return 0, false
			}
			v = min(v, math.MaxInt64/10+1)*10 + uint64(digit)
		}
		return v, n > 0
	}
	// The loads overlap; shifts push out the digits that another has taken.
	midStart := max(n-16, 0)
	high := (load(s) ^ zeros) << uint(64-8*midStart)
	mid := (load(s[midStart:]) ^ zeros) << uint(8*(16-n+midStart))
	low := load(s[n-8:]) ^ zeros
	const over9 = (0x80 - 10) * eachByte
	bad := (high | mid | low | (high + over9) | (mid + over9) | (low + over9)) & (0x80 * eachByte)
	return gather(high)*1e16 + gather(mid)*1e8 + gather(low), bad == 0
}
