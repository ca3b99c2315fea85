package main

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
	"uuid"

	bwmarrin "github.com/bwmarrin/snowflake"
	"github.com/rs/xid"
	"github.com/sony/sonyflake/v2"
	"go.jetify.com/typeid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
	"github.com/partid/partid/testdata/bench/ids"
)

// sink keeps results alive. Loops add to it once, at their end.
var sink atomic.Int64

const batch = 4096

// onEight splits a loop between eight goroutines.
func onEight(l loop) loop {
	return func(n int) {
		var wg sync.WaitGroup
		for range 8 {
			wg.Go(func() { l(n / 8) })
		}
		wg.Wait()
	}
}

func issueRows() []row {
	snowflake := nextSnowflakes(21) // with its own 12 it mostly waits
	snowflakes := func(n int) { snowflake(n * batch) }
	xids := func(n int) {
		var sum byte
		for range n {
			sum += xid.New()[11]
		}
		sink.Add(int64(sum))
	}
	counter := new(atomic.Int64)
	atomicAdd := func(n int) {
		var sum int64
		for range n {
			sum += counter.Add(1)
		}
		sink.Add(sum)
	}

	// Each timing has a fresh partition, so that none runs out.
	orders := func() *ids.OrderIDGenerator { return must(ids.NewOrderIDGenerator(1)) }
	next := func(n int) { nextOrders(orders())(n) }
	reserver, events := orders(), must(ids.NewEventIDGenerator(1))
	nextEvent := func(uint16) int64 { return must(events.Next()).Int64() }
	claimed := must(ids.ClaimEventIDGenerator(context.Background(), anyWindow{}))
	orderList, source, eventList := make([]ids.OrderID, batch), make([]ids.OrderID, batch), make([]ids.EventID, batch)
	check(orders().Fill(source)) // untouched pages would all be one page of zeros
	fill := func(n int) {
		g := orders()
		for range n {
			check(g.Fill(orderList))
		}
	}

	return []row{
		{operation: "counter `Next`", ours: next, others: map[string]loop{"atomic add": atomicAdd}, target: 0.9},
		{operation: "counter `Next`", ours: next, others: map[string]loop{"bwmarrin": snowflake}, target: 12},
		{
			operation: "counter `Next`, 8 goroutines", length: long, target: 10,
			ours:   func(n int) { onEight(nextOrders(orders()))(n) },
			others: map[string]loop{"xid": onEight(xids)},
		},
		{
			operation: "counter `Next`, 8 goroutines", length: long,
			ours:   func(n int) { onEight(nextOrders(orders()))(n) },
			others: map[string]loop{"atomic add": onEight(atomicAdd)},
		},
		{
			operation: "ranging over a block of 4,096", target: 40, per: batch,
			ours:   func(n int) { rangeBlocks(orders(), n) },
			others: map[string]loop{"bwmarrin": snowflakes},
		},
		{
			operation: "counter `Fill` of 4,096", target: 0.7, per: batch,
			ours: fill,
			others: map[string]loop{"`copy`": func(n int) {
				for range n {
					copy(orderList, source)
				}
			}},
		},
		{operation: "counter `Fill` of 4,096", per: batch, ours: fill, others: map[string]loop{"8-byte stores": storeWords}},
		versus("counter `Reserve`", func(uint16) int64 { return must(reserver.Reserve(1)).At(0).Int64() },
			"atomic add", func(uint16) int64 { return counter.Add(1) }),
		versus("making a counter generator", func(uint16) int64 { return keepValue(orders()) },
			"bwmarrin", func(uint16) int64 { return keepValue(must(bwmarrin.NewNode(1))) }),
		{operation: "time `Next`", ours: nextEvents(events), others: map[string]loop{"bwmarrin": snowflake}, target: 1},
		versus("time `Next`", nextEvent, "`uuid.NewV7`", func(uint16) int64 { return int64(uuid.NewV7()[15]) }),
		versus("time `Next`", nextEvent, "typeid", func(uint16) int64 { return int64(len(must(typeid.New[orderTypeID]()).Suffix())) }),
		{operation: "time `Next`, claimed", ours: nextEvents(claimed), others: map[string]loop{"`time.Since`": readClock}},
		{operation: "time `Next`, 8 goroutines", length: long, ours: onEight(nextEvents(events)), others: map[string]loop{"bwmarrin": onEight(snowflake)}, target: 1.5},
		{
			operation: "time `Fill` of 4,096", target: 10, per: batch,
			ours: func(n int) {
				for range n {
					check(events.Fill(eventList))
				}
			},
			others: map[string]loop{"bwmarrin": snowflakes},
		},
	}
}

// fullTickRows ask for more IDs than a tick holds, so that both sides wait for the clock.
func fullTickRows() []row {
	ticker := func(preset string, partition ...int64) loop {
		t := must(must(layout.Spec{Preset: preset}.Layout()).NewTicker(partition...))
		return each(func(uint16) int64 { return int64(must(t.Next())) })
	}
	// Without a MachineID it would look for a private IP address.
	sony := must(sonyflake.New(sonyflake.Settings{MachineID: func() (int, error) { return 1, nil }}))
	return []row{
		{
			operation: "time `Next`, 4,096 IDs in 1 ms at most", length: veryLong,
			ours: ticker("twitter", 0, 1), others: map[string]loop{"bwmarrin": nextSnowflakes(12)},
		},
		{
			operation: "time `Next`, 256 IDs in 10 ms at most", length: veryLong,
			ours: ticker("sonyflake", 1), others: map[string]loop{"sonyflake": each(func(uint16) int64 { return must(sony.NextID()) })},
		},
	}
}

func nextSnowflakes(seqBits uint8) loop {
	bwmarrin.NodeBits, bwmarrin.StepBits = 22-seqBits, seqBits
	node := must(bwmarrin.NewNode(1))
	return func(n int) {
		var sum int64
		for range n {
			sum += node.Generate().Int64()
		}
		sink.Add(sum)
	}
}

type orderPrefix struct{}

func (orderPrefix) Prefix() string { return "order" }

type orderTypeID struct{ typeid.TypeID[orderPrefix] }

func nextOrders(g *ids.OrderIDGenerator) loop {
	return func(n int) {
		var sum int64
		for range n {
			id, err := g.Next()
			check(err)
			sum += id.Int64()
		}
		sink.Add(sum)
	}
}

func nextEvents(g *ids.EventIDGenerator) loop {
	return func(n int) {
		var sum int64
		for range n {
			id, err := g.Next()
			check(err)
			sum += id.Int64()
		}
		sink.Add(sum)
	}
}

func rangeBlocks(g *ids.OrderIDGenerator, n int) {
	var sum int64
	for range n {
		for id := range must(g.Reserve(batch)).All() {
			sum += id.Int64()
		}
	}
	sink.Add(sum)
}

var words = make([]int, batch)

// storeWords is the floor for Go code, which has no vector stores but those of copy and clear.
func storeWords(n int) {
	for v := range n {
		for w := words; len(w) > 8; w = w[8:] {
			w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7] = v, v, v, v, v, v, v, v
		}
	}
}

func readClock(n int) {
	var sum time.Duration
	start := time.Now()
	for range n {
		sum += time.Since(start)
	}
	sink.Add(int64(sum))
}

// anyWindow stands in for a database, which Next does not reach under steady use.
type anyWindow struct{ runtime.Claimer }

func (anyWindow) ClaimWindow(_ context.Context, _ runtime.Pool, _ runtime.Window, now int64) (runtime.Window, error) {
	return runtime.Window{Start: now, End: now + 30_000}, nil
}
