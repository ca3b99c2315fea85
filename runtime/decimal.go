package runtime

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"
	"unsafe"
)

// This file converts decimals several digits at a time, held in the bytes of a
// word with the first digit lowest. That is twice as fast as strconv, in part
// for having few branches on the length, which a processor cannot predict.

// MaxTextLen is the number of digits in the longest ID.
const MaxTextLen = 19

var powersOf10 = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19}

// fourDigits holds "0000" to "9999".
var fourDigits [1e4][4]byte

func init() {
	for i := range uint(len(fourDigits)) {
		fourDigits[i] = [4]byte{'0' + byte(i/1000), '0' + byte(i/100%10), '0' + byte(i/10%10), '0' + byte(i%10)}
	}
}

// decimalLen returns the number of digits in v.
func decimalLen(v uint64) int {
	v |= 1
	n := bits.Len64(v) * 1233 >> 12 // log10(2) is about 1233/4096
	return n + int((powersOf10[n]-1-v)>>63)
}

// positive is max(n, 0), which the compiler would make a branch where it is an index.
func positive(n int) int { return n &^ (n >> (bits.UintSize - 1)) }

// putDecimal fills dst, which is decimalLen(v) long, with the digits of v.
func putDecimal(dst []byte, v uint64) {
	n := len(dst)
	if n < 4 {
		d := &fourDigits[v]
		dst[0], dst[n/2], dst[n-1] = d[4-n], d[4-n+n/2], d[3]
		return
	}
	// Groups that v is too short for land at the start, where the last store covers them.
	put := func(at int, group uint64) { *(*[4]byte)(dst[at : at+4]) = fourDigits[group] }
	over4, over8, over12, over16 := v/1e4, v/1e8, v/1e12, v/1e16
	put(positive(n-16), over12-over16*1e4)
	put(positive(n-12), over8-over12*1e4)
	put(positive(n-8), over4-over8*1e4)
	put(n-4, v-over4*1e4)
	put(0, v*powersOf10[MaxTextLen-n]/1e15)
}

const (
	eachByte = 0x0101010101010101
	zeros    = '0' * eachByte
)

// gather returns the number whose eight digits are the bytes of d.
func gather(d uint64) uint64 {
	d = d * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	d = d * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return d * (10000<<32 + 1) >> 32
}

// gatherFour is gather for four digits.
func gatherFour(d uint32) uint64 {
	return uint64(d * (10<<8 + 1) >> 8 & 0x00ff00ff * (100<<16 + 1) >> 16)
}

// over9 sets the high bit of some byte if any byte of d is above 9.
func over9(d uint64) uint64 { return d | (d + (0x80-10)*eachByte) }

// parse is Parse for bytes, of which it keeps none.
func (l *Layout) parse(s []byte) (Word, error) {
	return l.Parse(unsafe.String(unsafe.SliceData(s), len(s)))
}

// Parse returns the ID whose decimal digits are text.
func (l *Layout) Parse(text string) (Word, error) {
	s := []byte(text) // no copy, since s is neither kept nor changed
	var v, bad uint64
	// The loads overlap, and shifts push out the digits that another has taken.
	switch n := len(s); {
	case n >= 8 && n <= MaxTextLen:
		midStart := positive(n - 16)
		high := (binary.LittleEndian.Uint64(s) ^ zeros) << ((32 - 8*midStart) & 63) & math.MaxUint32
		mid := (binary.LittleEndian.Uint64(s[midStart:midStart+8]) ^ zeros) << uint8(8*(16-n+midStart))
		low := binary.LittleEndian.Uint64(s[n-8:n]) ^ zeros
		v, bad = gatherFour(uint32(high))*1e16+gather(mid)*1e8+gather(low), over9(high)|over9(mid)|over9(low)
	case n >= 4 && n < 8:
		d := uint64(binary.LittleEndian.Uint32(s)^zeros>>32)<<(8*(8-n)&63) | uint64(binary.LittleEndian.Uint32(s[n-4:])^zeros>>32)<<32
		v, bad = gather(d), over9(d)
	case n >= 1 && n < 4:
		d := (uint32(s[0]) | uint32(s[n/2])<<8 | uint32(s[n-1])<<16 ^ zeros>>32) << (8 * (4 - n) & 31)
		v, bad = gatherFour(d), over9(uint64(d))
	default:
		return l.parseSlowly(s)
	}
	if bad&(0x80*eachByte) != 0 || !l.valid(v) {
		return l.parseSlowly(s)
	}
	return l.word(int64(v)), nil
}

// parseSlowly serves for errors, and for the leading zeros of a ZEROFILL column.
func (l *Layout) parseSlowly(s []byte) (Word, error) {
	if len(s) == 0 || len(bytes.TrimLeft(s, "0123456789")) > 0 {
		return 0, l.errorf(ErrSyntax, "%s is not a run of decimal digits", quote(s))
	}
	v, err := strconv.ParseInt(string(s), 10, 64)
	if err != nil {
		return 0, l.errorf(ErrRange, "%s is above %d", quote(s), l.Max())
	}
	return l.FromInt64(v)
}
