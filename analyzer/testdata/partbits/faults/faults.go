// Package faults misuses the bits of IDs in many spellings.
package faults

import (
	"database/sql"
	"math"
	"strconv"

	"gorm.io/gorm"

	"example.com/fixtures/ids"
	"example.com/fixtures/partbits/helpers"
)

func StaleSplit(id ids.ShardID) (int64, int64) {
	return helpers.Split(id.Int64()) // want `v >> 33, in this call, takes bits 33-52`
}

func ShiftAsArgument(id ids.OrderID) int64 {
	return helpers.Above(id.Int64(), 32) // want `cuts through OrderID's seq`
}

func ShardedByHelper(id ids.EventID) int {
	return helpers.Bucket(id.Int64(), 8) // want `shards by EventID's seq`
}

func PackedByHelper(partition, seq int64) (ids.ShardID, error) {
	return ids.ShardIDFromInt64(helpers.Pack(partition, seq)) // want `shift of 33, but ShardID's partition \(bits 37-52\)`
}

func FieldOfAnotherPackage(m helpers.Message) int32 {
	return int32(m.Order) // want `int32\(m.Order\) drops OrderID's partition \(bits 33-63\), so IDs from different partitions collide`
}

type cursor struct{ position int64 }

func (c *cursor) set(v int64) { c.position = v }

func (c *cursor) Advance(id ids.OrderID) { c.set(id.Int64()) }

func (c *cursor) Float() float64 { return float64(c.position) } // want `rounds OrderID's 63 bits to 53`

func InSlice(all []ids.OrderID) (small []uint32) {
	var raw []int64
	for _, id := range all {
		raw = append(raw, id.Int64())
	}
	for _, v := range raw {
		small = append(small, uint32(v)) // want `drops OrderID's partition`
	}
	return small
}

func ThroughInt(id ids.OrderID) int32 { return int32(int(id.Int64())) } // want `drops OrderID's partition`

func NarrowedThenWidened(id ids.OrderID) int64 {
	small := int32(id.Int64()) // want `^int32\(id.Int64\(\)\) drops`
	return int64(small)
}

func ShiftedThenNarrowed(id ids.OrderID) int32 {
	partition := id.Int64() >> 32 // want `^id.Int64\(\) >> 32 takes`
	return int32(partition)
}

func ShiftAssigned(id ids.OrderID) int64 {
	v := id.Int64()
	v >>= 32 // want `cuts through`
	return v
}

func FieldInFloat32(id ids.OrderID) float32 { return float32(id.Seq()) } // want `rounds OrderID's 33 bits to 24`

func NodeInByte(id ids.EventID) byte { return byte(id.Node()) } // want `holds 8 of the 10 bits of EventID's node`

func PartitionInInt16(id ids.ShardID) int16 { return int16(id.Partition()) } // want `holds 15 of the 16 bits`

func PartitionMaskedShort(id ids.OrderID) int64 { return id.Int64() >> 33 & 0xFFFFF } // want `cuts through OrderID's partition`

func NodeWithoutMask(id ids.EventID) int64 { return id.Int64() >> 10 & 0x3FF } // want `cuts through`

func FirstOfPartition(id ids.OrderID) int64 { return id.Int64() &^ math.MaxUint32 } // want `cuts through OrderID's seq`

func Remainder32(id ids.OrderID) int64 { return id.Int64() % (1 << 32) } // want `cuts through OrderID's seq`

func Divided32(id ids.OrderID) int64 { return id.Int64() / (1 << 32) } // want `cuts through OrderID's seq`

func DecimalFields(id ids.OrderID) (partition, seq int64) {
	return id.Int64() / 1e10, id.Int64() % 1e10 // want `divides by 10000000000`
}

func TimeMasked(id ids.EventID, queues []int) int { return queues[id.Int64()&7] } // want `shards by`

func TimeByLength(id ids.EventID, queues []int) int {
	return queues[uint64(id.Int64())%uint64(len(queues))] // want `shards by`
}

func Gap(all []ids.OrderID) (missing int64) {
	for i := 1; i < len(all); i++ {
		missing += all[i].Int64() - all[i-1].Int64() - 1 // want `difference of two OrderIDs`
	}
	return missing
}

func span(first, last int64) int64 { return last - first + 1 }

func CountByHelper(first, last ids.OrderID) int64 {
	return span(first.Int64(), last.Int64()) // want `difference of two OrderIDs`
}

func Highest(all []ids.UserID) []bool {
	var highest int64
	for _, id := range all {
		highest = max(highest, id.Int64())
	}
	return make([]bool, highest+1) // want `a size that is a whole UserID`
}

func IndexFromOne(id ids.OrderID, rows []string) string { return rows[int(id.Int64())-1] } // want `slice index`

func RangeUpTo(last ids.OrderID, visit func(int64)) {
	for v := range last.Int64() { // want `this loop visits`
		visit(v)
	}
}

func Chunks(first, last ids.OrderID, visit func(int64)) {
	end := last.Int64()
	for v := first.Int64(); v < end; v += 1000 { // want `this loop visits`
		visit(v)
	}
}

func NegativePartition() { ids.NewOrderIDGenerator(-1) } // want `-1 is outside the range`

func SignBitPartition() { ids.OrderIDBounds(1 << 30) } // want `0 to 1073741823`

func open(region int64) (*ids.LineIDGenerator, error) { return ids.NewLineIDGenerator(region, 1) }

func ConstantThroughHelper() { open(16) } // want `16 is outside the range of LineID's region`

func SwappedByName(region, shard int64) { ids.NewLineID(shard, region, 1) } // want `region and shard are swapped`

func SeqAndPartitionSwapped(id ids.OrderID) { ids.NewUserID(id.Seq(), id.Partition()) } // want `partition and seq are swapped`

func WholeIDAsPartition(user ids.UserID) { ids.NewOrderIDGenerator(user.Int64()) } // want `a whole UserID`

func RebuiltFromText(id ids.OrderID) { ids.ParseEventID(id.String()) } // want `is rebuilt as EventID`

func AdoptedWithoutOne(row ids.RowID) { ids.OrderIDFromInt64(row.Int64()) } // want `seq starts at 0 and OrderID's at 1`

func FromFloatText(text string) {
	f, _ := strconv.ParseFloat(text, 64)
	v := int64(f)
	ids.OrderIDFromInt64(v) // want `read from a float`
}

func PackedInHalves(partition, seq uint32) {
	ids.OrderIDFromInt64(int64(partition)<<32 | int64(seq)) // want `shift of 32`
}

func PackedInDecimal(p, n int64) { ids.OrderIDFromInt64(p*10_000_000_000 + n) } // want `multiplying by 10000000000`

func ThreeFieldsPackedWrong(r, s, n int64) { ids.LineIDFromInt64(r<<58 | s<<33 | n) } // want `shift of 58`

const schema = `
CREATE TABLE refunds (id BIGINT PRIMARY KEY, order_id INT UNSIGNED, seq INT, score FLOAT) ENGINE=InnoDB;
CREATE TABLE notes (order_id INT, body TEXT)`

func Columns(db *sql.DB, id ids.OrderID) {
	db.Exec("INSERT INTO refunds (seq) VALUES (?)", id.Seq())        // want `OrderID's seq has 33 bits and the INT column refunds.seq holds 31`
	db.Exec("INSERT INTO refunds (score) VALUES (?)", id.Int64())    // want `FLOAT column refunds.score holds 24`
	db.Exec("INSERT INTO notes (order_id) VALUES ($1)", id.String()) // want `INT column notes.order_id`
}

type Refund struct {
	ID      ids.UserID
	OrderID ids.OrderID
}

func ColumnOfModel(db *gorm.DB, r *Refund) { db.Create(r) } // want `INT column refunds.order_id holds 32`

func SliceAsCondition(db *gorm.DB, some []ids.OrderID, one ids.OrderID) {
	db.Where("paid").Delete(&Refund{}, some) // want `GORM's Delete reads a slice of IDs as models`
	db.Not(some).Find(&[]Refund{})           // want `GORM's Not reads`
	db.Where("id IN ?", some).Find(&some)
	db.Find(&[]Refund{}, "id IN ?", some).First(&Refund{}, one)
}
