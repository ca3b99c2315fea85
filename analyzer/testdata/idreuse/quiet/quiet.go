// Package quiet makes generators more than once, or for a handler, and never repeats an ID.
package quiet

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"

	"example.com/fixtures/ids"
	"github.com/partid/partid/runtime"
)

type Task struct {
	Partition int64
	Rows      []string
}

func (t *Task) Number() (all []ids.OrderID) {
	gen, _ := ids.NewOrderIDGenerator(t.Partition)
	for range t.Rows {
		id, _ := gen.Next()
		all = append(all, id)
	}
	return all
}

func PartitionOfEachTask(tasks []Task, queue <-chan Task, byName map[int64]string, stream iter.Seq[int64]) {
	for _, t := range tasks {
		go t.Number()
	}
	for t := range queue {
		t.Number()
	}
	for p := range byName {
		ids.NewOrderIDGenerator(p)
	}
	for p := range stream {
		ids.NewOrderIDGenerator(p)
	}
}

func PartitionFromCall(next func() int64, counter *atomic.Int64) {
	for range 3 {
		ids.NewOrderIDGenerator(next())
		go func() { ids.NewOrderIDGenerator(counter.Add(1)) }()
	}
}

func PartitionRaisedInLoop(t *Task) {
	for range 3 {
		t.Number()
		t.Partition++
	}
}

func RollsOver(partition int64, rows []string) {
	gen, _ := ids.NewOrderIDGenerator(partition)
	for range rows {
		if _, err := gen.Next(); err != nil {
			partition++
			gen, _ = ids.NewOrderIDGenerator(partition)
		}
	}
}

func ClaimedRange(ctx context.Context, c runtime.Claimer) {
	first, _ := ids.ClaimOrderIDPartitions(ctx, c, 4)
	for i := range int64(4) {
		go func() { ids.NewOrderIDGenerator(first + i) }()
	}
}

func MadeOnFirstNeed(rows []string) {
	var gen *ids.OrderIDGenerator
	for range rows {
		if gen == nil {
			gen, _ = ids.NewOrderIDGenerator(1)
		}
		fmt.Println(gen.Next())
	}
}

func Retried(load func(*ids.OrderIDGenerator) error) {
	for range 3 {
		gen, _ := ids.NewOrderIDGenerator(1)
		if err := load(gen); err == nil {
			return
		}
	}
}

func Resumed(last ids.OrderID) {
	for range 3 {
		gen, _ := ids.ResumeOrderIDGenerator(1, last)
		last, _ = gen.Next()
	}
}

func TimeOneAfterAnother() (ids.EventID, error) {
	for range 3 {
		gen, _ := ids.NewEventIDGenerator(1)
		fmt.Println(gen.Next())
	}
	gen, _ := ids.NewEventIDGenerator(2)
	return gen.Next()
}

type Tenants struct {
	mu   sync.Mutex
	gens map[int64]*ids.OrderIDGenerator
	next int64
	home int64
}

func (t *Tenants) generator(partition int64) *ids.OrderIDGenerator {
	t.mu.Lock()
	defer t.mu.Unlock()
	if gen, ok := t.gens[partition]; ok {
		return gen
	}
	gen, _ := ids.NewOrderIDGenerator(partition)
	t.gens[partition] = gen
	return gen
}

func (t *Tenants) Cached(w http.ResponseWriter, _ *http.Request) {
	id, _ := t.generator(t.home).Next()
	fmt.Fprintln(w, id)
}

func (t *Tenants) FreshPartition(w http.ResponseWriter, _ *http.Request) {
	t.mu.Lock()
	t.next++
	partition := t.next
	t.mu.Unlock()
	gen, _ := ids.NewOrderIDGenerator(partition)
	id, _ := gen.Next()
	fmt.Fprintln(w, id)
}

func PartitionFromRequest(w http.ResponseWriter, r *http.Request) {
	partition, _ := strconv.ParseInt(r.PathValue("partition"), 10, 64)
	gen, _ := ids.NewOrderIDGenerator(partition)
	id, _ := gen.Next()
	fmt.Fprintln(w, id)
}

var events = sync.OnceValues(func() (*ids.EventIDGenerator, error) { return ids.NewEventIDGenerator(1) })

func OnceValue(w http.ResponseWriter, _ *http.Request) {
	gen, _ := events()
	id, _ := gen.Next()
	fmt.Fprintln(w, id)
}

func ClaimedForHandler(ctx context.Context, c runtime.Claimer, mux *http.ServeMux) {
	gen, _ := ids.ClaimOrderIDGenerator(ctx, c)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		id, _ := gen.Next()
		fmt.Fprintln(w, id)
	})
}

func ConstantBesideHandler(mux *http.ServeMux) {
	gen, _ := ids.NewUserIDGenerator(1)
	admin, _ := gen.Next()
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, admin) })
}

func OneOrTheOther(kind string) (gen *ids.OrderIDGenerator) {
	switch kind {
	case "web":
		gen, _ = ids.NewOrderIDGenerator(3)
	case "phone":
		gen, _ = ids.NewOrderIDGenerator(3)
	}
	return gen
}

func KeepsItsGenerator() (*ids.OrderIDGenerator, ids.OrderID) {
	gen, _ := ids.NewOrderIDGenerator(11)
	first, _ := gen.Next()
	return gen, first
}

func ReturnsOnlyACount(rows []string) int {
	gen, _ := ids.NewOrderIDGenerator(12)
	for _, row := range rows {
		id, _ := gen.Next()
		fmt.Println(id, row)
	}
	return len(rows)
}
