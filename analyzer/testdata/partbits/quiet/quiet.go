// Package quiet decodes, hashes and serialises IDs correctly, in many spellings.
package quiet

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"hash/fnv"
	"math"
	"math/bits"
	"slices"
	"sort"
	"time"

	"example.com/fixtures/ids"
	"example.com/fixtures/partbits/helpers"
)

func Decoders(id ids.OrderID, event ids.EventID) []any {
	v, u, e := id.Int64(), uint64(id.Int64()), event.Int64()
	partition, seq := helpers.Split(v)
	return []any{
		partition, seq, helpers.Above(v, ids.OrderIDSeqBits),
		v >> 32 >> 1, u << 31 >> 31, v &^ ids.MaxOrderIDSeq, v >> 33 << 33, v - v>>33<<33, ids.MaxOrderIDSeq & v,
		(v - 1) >> 33, (v - 1) & ids.MaxOrderIDSeq, v >> 33 & math.MaxInt32, uint32(v >> 33), int(v / (1 << 33)), float64(v >> 33),
		v | ids.MaxOrderIDSeq, v + 1<<33,
		e % 4096, e / 4096 % 1024, uint16(e >> 12 & 1023), uint16(e & 4095), e >> 22 % 16, e >> 22 & 15, (e >> 22) / 1000,
		time.UnixMilli(e>>22 + 1767225600000),
	}
}

func DecodedInSteps(id ids.LineID) (region, shard, seq int64) {
	v := id.Int64()
	seq = v & (1<<33 - 1)
	v >>= 33
	shard = v & (1<<26 - 1)
	v >>= 26
	return v, shard, seq
}

func Shards(id ids.OrderID, n int) []any {
	v := id.Int64()
	return []any{v % 1000, int32(v % 10), int(v) % n, v & int64(n-1), uint8(v & 0xFF), v >> 8 & 0xFF, v%2 == 0, uint32(v) % 16, v >> 33 % 8, v >> 33 & 7}
}

func OddModulus(id ids.EventID) int64 { return id.Int64() % 31 }

func Hashes(id ids.EventID, n uint64) []any {
	v := uint64(id.Int64())
	h := fnv.New32a()
	h.Write(binary.BigEndian.AppendUint64(nil, v))
	return []any{helpers.Mix(v) % n, h.Sum32() % 16, bits.RotateLeft64(v, 13) % n, v * 0x9E3779B97F4A7C15 >> 32, (v ^ v>>22) % n}
}

func JavaHash(id ids.OrderID) int32 { return int32(id.Int64()) ^ int32(id.Int64()>>32) }

func HalvesAdded(id ids.OrderID) uint32 { return uint32(id.Int64()>>32)*31 + uint32(id.Int64()) }

func Rotated(id ids.OrderID) uint64 {
	v := uint64(id.Int64())
	return v<<13 | v>>51
}

func Knuth(id ids.OrderID) uint32 { return uint32(id.Int64()) * 2654435761 }

func FNVByHand(id ids.EventID) uint64 {
	h, v := uint64(14695981039346656037), uint64(id.Int64())
	for range 8 {
		h ^= v & 0xFF
		h *= 1099511628211
		v >>= 8
	}
	return h
}

func ZigZag(id ids.OrderID) uint64 {
	v := id.Int64()
	return uint64(v<<1 ^ v>>63)
}

func HalvesByHelper(id ids.OrderID) []any {
	high, low := helpers.Halves(id.Int64())
	return []any{high, low, helpers.High(id.Int64()), helpers.Low(id.Int64())}
}

func HalvesInInt64(id ids.OrderID) (hi, lo int64) { return id.Int64() >> 32, id.Int64() & 0xFFFFFFFF }

func SignedHalves(id ids.EventID) [2]int32 {
	return [2]int32{int32(id.Int64() >> 32), int32(id.Int64())}
}

func HalvesByDivision(id ids.OrderID) (uint32, uint32) {
	return uint32(id.Int64() / (1 << 32)), uint32(id.Int64() % (1 << 32))
}

func HalvesWritten(b []byte, id ids.OrderID) {
	binary.BigEndian.PutUint32(b, uint32(id.Int64()>>32))
	binary.BigEndian.PutUint32(b[4:], uint32(id.Int64()))
}

func Quarters(id ids.EventID) [4]uint16 {
	v := id.Int64()
	return [4]uint16{uint16(v >> 48), uint16(v >> 32 & 0xFFFF), uint16(v >> 16), uint16(v & 0xFFFF)}
}

func MaskedBytes(id ids.EventID) []byte {
	v := id.Int64()
	return []byte{
		byte(v & 0xFF), byte(v >> 8 & 0xFF), byte(v >> 16 & 0xFF), byte(v >> 24 & 0xFF),
		byte(v >> 32 & 0xFF), byte(v >> 40 & 0xFF), byte(v >> 48 & 0xFF), byte(v >> 56 & 0xFF),
	}
}

func SevenBytesOf53Bits(id ids.ShardID) []byte {
	v := id.Int64()
	return []byte{byte(v >> 48), byte(v >> 40), byte(v >> 32), byte(v >> 24), byte(v >> 16), byte(v >> 8), byte(v)}
}

func BytesInLoop(id ids.OrderID) (b [8]byte) {
	v := id.Int64()
	for i := 7; i >= 0; i-- {
		b[i] = byte(v)
		v >>= 8
	}
	return b
}

func BytesByShiftLoop(id ids.EventID) (b []byte) {
	for shift := 56; shift >= 0; shift -= 8 {
		b = append(b, byte(id.Int64()>>shift&0xFF))
	}
	return b
}

func Varint(id ids.OrderID) (b []byte) {
	v := uint64(id.Int64())
	for v >= 0x80 {
		b = append(b, byte(v)|0x80)
		v >>= 7
	}
	return append(b, byte(v))
}

func Base62(id ids.EventID, digits string) (text []byte) {
	for v := id.Int64(); v > 0; v /= 62 {
		text = append(text, digits[v%62])
	}
	return text
}

func base36(v int64) string {
	if v < 36 {
		return string(rune('0' + v))
	}
	return base36(v/36) + string(rune('0'+v%36))
}

func RecursiveDigits(id ids.EventID) string { return base36(id.Int64()) }

func Deltas(all []ids.OrderID) (b []byte) {
	var previous int64
	for _, id := range all {
		b = binary.AppendVarint(b, id.Int64()-previous)
		previous = id.Int64()
	}
	return b
}

func Joined(hi, lo uint32, b []byte) {
	ids.OrderIDFromInt64(int64(hi)<<32 | int64(lo))
	ids.OrderIDFromInt64(int64(uint64(binary.BigEndian.Uint32(b))<<32 | uint64(binary.BigEndian.Uint32(b[4:]))))
	ids.OrderIDFromInt64(int64(binary.BigEndian.Uint64(b)))
	ids.OrderIDFromInt64(int64(b[0])<<56 | int64(b[1])<<48 | int64(b[2])<<40 | int64(b[3])<<32 |
		int64(b[4])<<24 | int64(b[5])<<16 | int64(b[6])<<8 | int64(b[7]))
}

type wire struct{ A, B uint32 }

func JoinedFromStruct(w wire) { ids.EventIDFromInt64(int64(w.A)<<32 + int64(w.B)) }

func JoinedInLoop(b []byte) {
	var v int64
	for _, c := range b {
		v = v<<8 | int64(c)
	}
	ids.OrderIDFromInt64(v)
}

func Packers(p, s, n int64, id ids.OrderID, small int32) {
	ids.OrderIDFromInt64(p*(1<<33) + n + 1)
	ids.LineIDFromInt64((p<<26|s)<<33 | n)
	ids.EventIDFromInt64(p<<22 | int64(small<<12) | n)
	ids.OrderIDFromInt64(id.Int64()>>33<<33 | 1)
	ids.OrderIDFromInt64(id.Int64() + 1)
	ids.UserIDFromInt64(id.Int64())
	ids.RowIDFromInt64(id.Int64() - 1)
	ids.NewShardID(id.Partition(), id.Seq())
	ids.NewOrderIDGenerator(id.Int64() % 1024)
	ids.NewOrderIDGenerator(id.Int64() >> 33)
}

func NarrowedAfterTest(id ids.OrderID) (int32, error) {
	v := id.Int64()
	if v > math.MaxInt32 {
		return 0, errors.New("too large")
	}
	return int32(v), nil
}

func SeqNarrowedAfterTest(id ids.OrderID) uint32 {
	if id.Seq() <= math.MaxUint32 {
		return uint32(id.Seq())
	}
	return 0
}

func FloatAfterTest(id ids.EventID) float64 {
	if id.Int64() >= 1<<53 {
		return math.NaN()
	}
	return float64(id.Int64())
}

func RoundTrip(id ids.OrderID) (int32, bool) {
	small := int32(id.Int64())
	return small, int64(small) == id.Int64()
}

func FitsInDouble(id ids.OrderID) bool { return id.Int64()>>53 == 0 }

func FloatThatFits(f float64) {
	ids.ShardIDFromInt64(int64(f))
	if f < 1<<53 {
		ids.OrderIDFromInt64(int64(f))
	}
}

func Sorted(all []ids.OrderID) {
	slices.SortFunc(all, func(a, b ids.OrderID) int { return int(a.Int64() - b.Int64()) })
	sort.Slice(all, func(i, j int) bool { return all[i].Int64()-all[j].Int64() < 0 })
}

func DistanceInPartition(a, b ids.OrderID) (int64, bool) {
	if a.Partition() != b.Partition() {
		return 0, false
	}
	return b.Int64() - a.Int64(), true
}

func WithinBlock(block ids.OrderIDBlock, visit func(int64)) int64 {
	first, last := block.At(0), block.At(block.Len()-1)
	for v := first.Int64(); v <= last.Int64(); v++ {
		visit(v)
	}
	return last.Int64() - first.Int64() + 1
}

func OffsetInPartition(id ids.OrderID) int64 {
	first, _, _ := ids.OrderIDBounds(id.Partition())
	return id.Int64() - first.Int64()
}

func SeqCounts(a, b ids.OrderID, rows []string) any { return []any{b.Seq() - a.Seq(), rows[a.Seq()-1]} }

func Paging(after, last ids.OrderID, page func(int64) ids.OrderID) {
	for cursor := after.Int64(); cursor < last.Int64(); {
		cursor = page(cursor).Int64()
	}
}

func SearchAmongIDs(all []ids.OrderID, limit ids.OrderID) (n int) {
	for n < len(all) && all[n].Int64() < limit.Int64() {
		n++
	}
	return n
}

type pair struct{ key int64 }

func OfID(id ids.OrderID) pair { return pair{id.Int64()} }

func OfTime(t time.Time) pair { return pair{t.Unix()} }

func FieldHoldsManyThings(p pair) int32 { return int32(p.key) }

const sqlite = "CREATE TABLE cache (order_id INTEGER PRIMARY KEY, body TEXT)"

func IntegerMayBeSQLite(db *sql.DB, id ids.OrderID) {
	db.Exec("INSERT INTO cache (order_id) VALUES (?)", id)
}
