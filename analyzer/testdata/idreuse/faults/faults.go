// Package faults makes generators that issue the same IDs twice.
package faults

import (
	"fmt"
	"iter"
	"net/http"
	"sync"

	"example.com/fixtures/ids"
)

func newGenerator(partition int64) *ids.OrderIDGenerator {
	gen, err := ids.NewOrderIDGenerator(partition)
	if err != nil {
		panic(err)
	}
	return gen
}

func LoopThroughHelper(batches [][]string) {
	for range batches {
		fmt.Println(newGenerator(2).Next()) // want `for partition 2 is made on each turn`
	}
}

func InnerLoop(files [][]string) {
	for p, lines := range files {
		for range lines {
			gen, _ := ids.NewOrderIDGenerator(int64(p)) // want `on each turn`
			fmt.Println(gen.Next())
		}
	}
}

func OverIterator(partition int64, batches iter.Seq[[]string]) {
	for batch := range batches {
		if len(batch) == 0 {
			continue
		}
		gen, _ := ids.NewOrderIDGenerator(partition) // want `on each turn`
		fmt.Println(gen.Next())
	}
}

type Config struct{ Node int64 }

func ForeverOnChannel(c *Config, jobs <-chan string) {
	for {
		job, ok := <-jobs
		if !ok {
			return
		}
		gen, _ := ids.NewUserIDGenerator(c.Node) // want `on each turn`
		id, _ := gen.Next()
		fmt.Println(id, job)
	}
}

func WaitGroupGo(c Config) {
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			gen, _ := ids.NewEventIDGenerator(c.Node) // want `in each of these goroutines`
			fmt.Println(gen.Next())
		})
	}
}

func work(gen *ids.EventIDGenerator) { fmt.Println(gen.Next()) }

func HandedToGoroutines(node int64) {
	for range 4 {
		gen, _ := ids.NewEventIDGenerator(node) // want `on each turn`
		go work(gen)
	}
}

type worker struct{ gen *ids.EventIDGenerator }

func newWorker(node int64) *worker {
	gen, _ := ids.NewEventIDGenerator(node)
	return &worker{gen}
}

func (w *worker) run() { work(w.gen) }

func PoolOfWorkers() {
	for range 4 {
		w := newWorker(1) // want `for node 1`
		go w.run()
	}
}

func HandlerClosure(partition int64) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		id, _ := newGenerator(partition).Next() // want `for each request`
		fmt.Fprintln(w, id)
	}
}

func TimeInHandler(w http.ResponseWriter, _ *http.Request) {
	gen, _ := ids.NewEventIDGenerator(1) // want `for each request`
	id, _ := gen.Next()
	fmt.Fprintln(w, id)
}

func OneIDPerCall(partition int64) string {
	gen, _ := ids.NewOrderIDGenerator(partition) // want `dropped on each call`
	id, _ := gen.Next()
	return "order-" + id.String()
}

type Order struct{ ID ids.OrderID }

type Shop struct{ Partition int64 }

func (s *Shop) NewOrder() (*Order, error) {
	gen, err := ids.NewOrderIDGenerator(s.Partition) // want `dropped on each call`
	if err != nil {
		return nil, err
	}
	id, err := gen.Next()
	return &Order{id}, err
}

func ManyIDsPerCall(n int) []ids.OrderID {
	gen, _ := ids.NewOrderIDGenerator(5) // want `dropped on each call`
	all := make([]ids.OrderID, n)
	gen.Fill(all)
	return all
}

func CalledInLoopToo() {
	for range 3 {
		fmt.Println(ManyIDsPerCall(2))
	}
}

var (
	web   = newGenerator(6)
	phone = newGenerator(6) // want `second generator of OrderID for partition 6`
)

func TwoTimeGenerators() (a, b *ids.EventIDGenerator) {
	a, _ = ids.NewEventIDGenerator(4)
	b, _ = ids.NewEventIDGenerator(4) // want `second generator of EventID for node 4`
	return a, b
}

type Server struct{ orders *ids.OrderIDGenerator }

func NewServer() (*Server, error) {
	gen, err := ids.NewOrderIDGenerator(7) // want `feeds an HTTP handler from partition 7`
	if err != nil {
		return nil, err
	}
	return &Server{gen}, nil
}

func (s *Server) next() ids.OrderID {
	id, _ := s.orders.Next()
	return id
}

func (s *Server) Create(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, s.next()) }

func (s *Server) Copy(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, s.next()) }

type API struct{ Users *ids.UserIDGenerator }

func (a *API) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	id, _ := a.Users.Next()
	fmt.Fprintln(w, id)
}

func Serve() error {
	gen, _ := ids.NewUserIDGenerator(8) // want `feeds an HTTP handler from partition 8`
	return http.ListenAndServe("localhost:8080", &API{gen})
}

var lines, _ = ids.NewLineIDGenerator(1, 2) // want `from region 1, shard 2`

func Line(w http.ResponseWriter, _ *http.Request) {
	id, _ := lines.Next()
	fmt.Fprintln(w, id)
}

func handlerOf(gen *ids.ShardIDGenerator) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		id, _ := gen.Next()
		fmt.Fprintln(w, id)
	}
}

func Routes(mux *http.ServeMux) {
	gen, _ := ids.NewShardIDGenerator(9) // want `from partition 9`
	mux.Handle("/", handlerOf(gen))
}
