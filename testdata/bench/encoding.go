package main

import (
	"cmp"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	bwmarrin "github.com/bwmarrin/snowflake"
	disgo "github.com/disgoorg/snowflake/v2"

	"github.com/partid/partid/testdata/bench/ids"
)

// inputs is too many for a branch predictor to learn their order.
const inputs = 1 << 16

// A corpus holds the same IDs in each form that an operation starts from.
type corpus struct {
	ids    [inputs]ids.OrderID
	values [inputs]int64
	texts  [inputs]string
	quoted [inputs][]byte
}

// newCorpus draws IDs whose lengths are spread evenly from the shortest to 19 digits.
func newCorpus(shortest int) *corpus {
	c, random := new(corpus), rand.New(rand.NewPCG(1, 2))
	for i := range inputs {
		low := int64(1)
		for range shortest - 1 + random.IntN(20-shortest) {
			low *= 10
		}
		v := low + random.Int64N(8*low) | 1
		c.ids[i], c.values[i], c.texts[i] = must(ids.OrderIDFromInt64(v)), v, strconv.FormatInt(v, 10)
		c.quoted[i] = []byte(strconv.Quote(c.texts[i]))
	}
	return c
}

// each calls op on the inputs in turn. The call adds the same nanosecond or so
// to both sides, which makes the ratios a little lower than they are.
func each(op func(i uint16) int64) loop {
	start := 0
	return func(n int) {
		var sum int64
		for i := start; i < start+n; i++ {
			sum += op(uint16(i))
		}
		start += n
		sink.Add(sum)
	}
}

// versus is the row for two operations on the inputs.
func versus(operation string, ours func(uint16) int64, other string, theirs func(uint16) int64) row {
	return row{operation: operation, ours: each(ours), others: map[string]loop{other: each(theirs)}}
}

// These make results escape, as they do in a program that keeps them.
var (
	keptString string
	keptBytes  []byte
	keptValue  any //nolint:unused // writing it is the point
)

func keepString(s string) int64 { keptString = s; return int64(len(keptString)) }
func keepBytes(b []byte) int64  { keptBytes = b; return int64(len(keptBytes)) }
func keepValue(v any) int64     { keptValue = v; return 0 }

type record[ID any] struct {
	ID       ID
	Customer ID
	Quantity int
}

func marshal[ID any](id, customer ID) int64 {
	return keepBytes(must(json.Marshal(&record[ID]{id, customer, 1})))
}

func unmarshal[ID any](data []byte) int64 {
	var r record[ID]
	check(json.Unmarshal(data, &r))
	return int64(r.Quantity)
}

func encodingRows() []row {
	mixed := newCorpus(1)
	return slices.Concat(mixed.textRows("1 to 19 digits"), newCorpus(19).textRows("19 digits"), mixed.otherRows())
}

func (c *corpus) textRows(lengths string) []row {
	buf := make([]byte, 0, 32)
	return []row{
		{
			operation: "`AppendText`, " + lengths, target: 2,
			ours: each(func(i uint16) int64 { return int64(len(must(c.ids[i].AppendText(buf)))) }),
			others: map[string]loop{
				"strconv": each(func(i uint16) int64 { return int64(len(strconv.AppendInt(buf, c.values[i], 10))) }),
			},
		},
		{
			operation: "`Parse`, " + lengths, target: 2,
			ours: each(func(i uint16) int64 { return must(ids.ParseOrderID(c.texts[i])).Int64() }),
			others: map[string]loop{
				"strconv":  each(func(i uint16) int64 { return must(strconv.ParseInt(c.texts[i], 10, 64)) }),
				"bwmarrin": each(func(i uint16) int64 { return int64(must(bwmarrin.ParseString(c.texts[i]))) }),
				"disgoorg": each(func(i uint16) int64 { return int64(must(disgo.Parse(c.texts[i]))) }),
			},
		},
		{
			operation: "`UnmarshalJSON`, " + lengths, target: 2,
			ours: each(func(i uint16) int64 { var id ids.OrderID; check(id.UnmarshalJSON(c.quoted[i])); return id.Int64() }),
			others: map[string]loop{
				"bwmarrin": each(func(i uint16) int64 { var id bwmarrin.ID; check(id.UnmarshalJSON(c.quoted[i])); return int64(id) }),
				"disgoorg": each(func(i uint16) int64 { var id disgo.ID; check(id.UnmarshalJSON(c.quoted[i])); return int64(id) }),
			},
		},
		{
			operation: "`String`, " + lengths, target: 1.4,
			ours: each(func(i uint16) int64 { return keepString(c.ids[i].String()) }),
			others: map[string]loop{
				"bwmarrin": each(func(i uint16) int64 { return keepString(bwmarrin.ID(c.values[i]).String()) }),
				"disgoorg": each(func(i uint16) int64 { return keepString(disgo.ID(c.values[i]).String()) }),
			},
		},
		{
			operation: "`json.Marshal` of a struct, " + lengths, target: 1.4,
			ours: each(func(i uint16) int64 { return marshal(c.ids[i], c.ids[i+1]) }),
			others: map[string]loop{
				"bwmarrin": each(func(i uint16) int64 { return marshal(bwmarrin.ID(c.values[i]), bwmarrin.ID(c.values[i+1])) }),
				"disgoorg": each(func(i uint16) int64 { return marshal(disgo.ID(c.values[i]), disgo.ID(c.values[i+1])) }),
			},
		},
	}
}

// otherRows times the remaining methods against the same job done by hand on an int64.
func (c *corpus) otherRows() []row {
	buf, now := make([]byte, 0, 8), time.Now()
	var boxed [inputs]any
	var events [inputs]ids.EventID
	var records [inputs][]byte
	for i, v := range c.values {
		boxed[i], events[i] = v, must(ids.EventIDFromInt64(v))
		records[i] = must(json.Marshal(record[ids.OrderID]{c.ids[i], c.ids[uint16(i+1)], 1}))
	}
	digits := func(i uint16) []byte { return c.quoted[i][1 : len(c.quoted[i])-1] }
	const byHand = "unchecked shifts"
	return []row{
		versus("`json.Marshal` of a struct", func(i uint16) int64 { return marshal(c.ids[i], c.ids[i+1]) },
			"plain `int64` fields", func(i uint16) int64 { return marshal(c.values[i], c.values[i+1]) }),
		versus("`json.Unmarshal` of a struct", func(i uint16) int64 { return unmarshal[ids.OrderID](records[i]) },
			"bwmarrin", func(i uint16) int64 { return unmarshal[bwmarrin.ID](records[i]) }),
		versus("`MarshalText`", func(i uint16) int64 { return keepBytes(must(c.ids[i].MarshalText())) },
			"strconv", func(i uint16) int64 { return keepBytes(strconv.AppendInt(nil, c.values[i], 10)) }),
		versus("`UnmarshalText`", func(i uint16) int64 { var id ids.OrderID; check(id.UnmarshalText(digits(i))); return id.Int64() },
			"bwmarrin", func(i uint16) int64 { return int64(must(bwmarrin.ParseBytes(digits(i)))) }),
		versus("`UnmarshalParam`", func(i uint16) int64 { var id ids.OrderID; check(id.UnmarshalParam(c.texts[i])); return id.Int64() },
			"strconv", func(i uint16) int64 { return must(strconv.ParseInt(c.texts[i], 10, 64)) }),
		versus("`Partition` and `Seq`", func(i uint16) int64 { return c.ids[i].Partition() + c.ids[i].Seq() },
			byHand, func(i uint16) int64 { return c.values[i]>>33 + c.values[i]&(1<<33-1) }),
		versus("`Compare`", func(i uint16) int64 { return int64(c.ids[i].Compare(c.ids[i+1])) },
			"`cmp.Compare`", func(i uint16) int64 { return int64(cmp.Compare(c.values[i], c.values[i+1])) }),
		versus("`Time`", func(i uint16) int64 { return events[i].Time().Unix() },
			"disgoorg", func(i uint16) int64 { return disgo.ID(c.values[i]).Time().Unix() }),
		versus("`New`", func(i uint16) int64 { return must(ids.NewOrderID(int64(i), 1)).Int64() },
			byHand, func(i uint16) int64 { return int64(i)<<33 | 1 }),
		versus("`New` with a time", func(i uint16) int64 { return must(ids.NewEventID(now, 1, int64(i))).Int64() },
			"disgoorg, unchecked", func(i uint16) int64 { return int64(disgo.New(now)) | int64(i) }),
		versus("`FromInt64`", func(i uint16) int64 { return must(ids.OrderIDFromInt64(c.values[i])).Int64() },
			"no check", func(i uint16) int64 { return c.values[i] }),
		versus("`Bounds`", func(i uint16) int64 { _, last, _ := ids.OrderIDBounds(int64(i)); return last.Int64() },
			byHand, func(i uint16) int64 { return int64(i)<<33 | (1<<33 - 1) }),
		versus("`Bounds` of an interval", func(uint16) int64 { _, last, _ := ids.EventIDBounds(now, now); return last.Int64() },
			"disgoorg, unchecked", func(uint16) int64 { return int64(disgo.New(now) + disgo.New(now) | (1<<22 - 1)) }),
		versus("`MarshalBinary`", func(i uint16) int64 { return keepBytes(must(c.ids[i].MarshalBinary())) },
			"encoding/binary", func(i uint16) int64 { return keepBytes(binary.BigEndian.AppendUint64(nil, uint64(c.values[i]))) }),
		versus("`AppendBinary`, then `UnmarshalBinary`", func(i uint16) int64 {
			var id ids.OrderID
			check(id.UnmarshalBinary(must(c.ids[i].AppendBinary(buf))))
			return id.Int64()
		}, "encoding/binary", func(i uint16) int64 {
			return int64(binary.BigEndian.Uint64(binary.BigEndian.AppendUint64(buf, uint64(c.values[i]))))
		}),
		versus("`Value`", func(i uint16) int64 { return keepValue(must(c.ids[i].Value())) },
			"boxing an int64", func(i uint16) int64 { return keepValue(c.values[i]) }),
		versus("`Scan`", func(i uint16) int64 { var id ids.OrderID; check(id.Scan(boxed[i])); return id.Int64() },
			"`sql.NullInt64`", func(i uint16) int64 { var v sql.NullInt64; check(v.Scan(boxed[i])); return v.Int64 }),
		versus("`fmt.Fprintf` with `%v`", func(i uint16) int64 { return int64(must(fmt.Fprintf(io.Discard, "%v", c.ids[i]))) },
			"bwmarrin", func(i uint16) int64 { return int64(must(fmt.Fprintf(io.Discard, "%v", bwmarrin.ID(c.values[i])))) }),
	}
}
