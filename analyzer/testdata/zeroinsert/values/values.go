// Package values carries a zero-start value to an insert in each way that Go allows.
package values

import (
	"context"
	"database/sql"
	"fmt"
	"iter"
	"log"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"example.com/fixtures/ids"
)

const insert = "INSERT INTO items (id, name) VALUES (?, ?)"

type item struct {
	id   int64
	name string
}

func (it item) save(db *sql.DB) { db.Exec(insert, it.id, it.name) }

func (it *item) store(db *sql.DB) { db.Exec(insert, it.id, it.name) }

func ValueReceiver(db *sql.DB, names []string) {
	for i, name := range names {
		item{int64(i), name}.save(db) // want `^i may be 0`
	}
}

func PointerReceiver(db *sql.DB, names []string) {
	for i, name := range names {
		it := &item{name: name}
		it.id = int64(i)
		log.Printf("saving %v", it)
		it.store(db) // want `^i may be 0`
	}
}

func Pointers(db *sql.DB, names []string) {
	var items []*item
	for _, name := range names {
		items = append(items, &item{name: name})
	}
	for n, it := range items {
		it.id = int64(n)
	}
	for _, it := range items {
		it.store(db) // want `^n may be 0`
	}
}

func numberInPlace(items []item) {
	for i := range items {
		items[i].id = int64(i)
	}
}

func NumberedByHelper(db *sql.DB, items []item) {
	numberInPlace(items)
	for _, it := range items {
		it.save(db) // want `^i may be 0`
	}
}

func NumberedByLength(db *sql.DB, names []string) {
	var items []item
	for _, name := range names {
		items = append(items, item{int64(len(items)), name})
	}
	for _, it := range items {
		it.save(db) // want `^len\(items\) may be 0`
	}
}

func MapKeys(db *sql.DB, names []string) {
	byID := map[int]string{}
	for i, name := range names {
		byID[i] = name
	}
	for id, name := range byID {
		db.Exec(insert, id, name) // want `may be 0`
	}
}

func MapValues(db *sql.DB, names []string) {
	idOf := make(map[string]int)
	next := 0
	for _, name := range names {
		if _, seen := idOf[name]; !seen {
			idOf[name] = next
			next++
		}
	}
	for name, id := range idOf {
		db.Exec(insert, id, name) // want `may be 0`
	}
}

func Vocabulary(db *sql.DB, words []string) {
	idOf := map[string]int{}
	for _, word := range words {
		if _, seen := idOf[word]; !seen {
			idOf[word] = len(idOf)
		}
	}
	for word, id := range idOf {
		db.Exec(insert, id, word) // want `may be 0`
	}
}

var levels = map[int]string{0: "low", 1: "middle", 2: "high"}

func MapLiteral(db *sql.DB) {
	for _, id := range slices.Sorted(maps.Keys(levels)) {
		db.Exec(insert, id, levels[id]) // want `may be 0`
	}
}

var defaults = []item{{0, "none"}, {1, "some"}, {2, "all"}}

func PackageLiteral(db *sql.DB) {
	for _, it := range defaults {
		db.Exec(insert, it.id, it.name) // want `may be 0`
	}
}

type Role int

const (
	Guest Role = iota
	Member
	Admin
)

func IotaConstant(db *sql.DB) {
	db.Exec(insert, Guest, "guest") // want `^Guest may be 0`
	db.Exec(insert, Member, "member")
}

func IotaLoop(db *sql.DB) {
	for role := Guest; role <= Admin; role++ {
		db.Exec(insert, int(role), fmt.Sprint(role)) // want `^role may be 0`
	}
}

func IotaList(db *sql.DB) {
	for _, role := range []Role{Guest, Admin} {
		db.Exec(insert, role, "role") // want `may be 0`
	}
}

func enumerate[T any](values []T) iter.Seq2[int64, T] {
	return func(yield func(int64, T) bool) {
		var n int64
		for _, v := range values {
			if !yield(n, v) {
				return
			}
			n++
		}
	}
}

func Iterator(db *sql.DB, names []string) error {
	for id, name := range enumerate(names) {
		if _, err := db.Exec(insert, id, name); err != nil { // want `may be 0`
			return err
		}
	}
	return nil
}

func StandardIterator(db *sql.DB, names []string) {
	var items []item
	for i, name := range slices.All(names) {
		items = append(items, item{int64(i), name})
	}
	for _, it := range items {
		it.save(db) // want `may be 0`
	}
}

func CounterOutsideIterator(db *sql.DB, names iter.Seq[string]) {
	n := 0
	for name := range names {
		db.Exec(insert, n, name) // want `^n may be 0`
		n++
	}
}

func Block(db *sql.DB, block ids.RowIDBlock) {
	for id := range block.All() {
		db.Exec(insert, id.Int64(), "row") // want `^id may be 0`
	}
}

func Filled(db *sql.DB, gen *ids.RowIDGenerator) {
	batch := make([]ids.RowID, 100)
	gen.Fill(batch)
	for i := range batch {
		db.Exec(insert, batch[i], "row") // want `may be 0`
	}
}

func mapped[T, U any](values []T, f func(int, T) U) []U {
	out := make([]U, 0, len(values))
	for i, v := range values {
		out = append(out, f(i, v))
	}
	return out
}

func GenericMap(db *sql.DB, names []string) {
	items := mapped(names, func(i int, name string) item { return item{int64(i), name} })
	for _, it := range items {
		it.save(db) // want `^i may be 0`
	}
}

type table struct{ db *sql.DB }

func (t *table) add(id int, name string) error {
	_, err := t.db.Exec(insert, id, name)
	return err
}

func each(names []string, f func(int, string) error) {
	for i, name := range names {
		f(i, name)
	}
}

func MethodValue(t *table, names []string) {
	each(names, t.add) // want `^i may be 0`
}

func MethodValueInVariable(t *table, names []string) {
	add := t.add
	for i, name := range names {
		add(i, name) // want `^i may be 0`
	}
}

func MethodExpression(t *table, names []string) {
	add := (*table).add
	for i, name := range names {
		add(t, i, name) // want `^i may be 0`
	}
}

func LibraryMethodValue(db *sql.DB, names []string) {
	exec := db.Exec
	for i, name := range names {
		exec(insert, i, name) // want `^i may be 0`
	}
}

func counter() func() int {
	n := -1
	return func() int {
		n++
		return n
	}
}

func ClosureCounter(db *sql.DB, names []string) {
	next := counter()
	for _, name := range names {
		db.Exec(insert, next(), name) // want `may be 0`
	}
}

type sequence struct {
	mu   sync.Mutex
	next int64
}

func (s *sequence) take() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := s.next
	s.next++
	return id
}

func StructCounter(db *sql.DB, names []string) {
	var seq sequence
	for _, name := range names {
		db.Exec(insert, seq.take(), name) // want `may be 0`
	}
}

type Writer struct {
	db      *sql.DB
	written int64
}

func NewWriter(db *sql.DB) *Writer { return &Writer{db: db} }

func (w *Writer) Write(name string) {
	w.db.Exec(insert, w.written, name) // want `^w.written may be 0`
	w.written++
}

var nextID int64

func PackageCounter(db *sql.DB, name string) {
	db.Exec(insert, nextID, name) // want `^nextID may be 0`
	nextID++
}

var issued atomic.Int64

func AtomicCounter(db *sql.DB, name string) {
	db.Exec(insert, issued.Add(1)-1, name) // want `may be 0`
}

func Batches(db *sql.DB, names []string, size int) {
	for start := 0; start < len(names); start += size {
		for i, name := range names[start:min(start+size, len(names))] {
			db.Exec(insert, start+i, name) // want `may be 0`
		}
	}
}

func CounterAcrossLoops(db *sql.DB, files [][]string) {
	id := 0
	for _, names := range files {
		for _, name := range names {
			db.Exec(insert, strconv.Itoa(id), name) // want `^id may be 0`
			id++
		}
	}
}

func FromOneLessOne(db *sql.DB, names []string) {
	for line := 1; line <= len(names); line++ {
		db.Exec(insert, line-1, names[line-1]) // want `may be 0`
	}
}

func Downwards(db *sql.DB, names []string) {
	for i := len(names) - 1; i >= 0; i-- {
		db.Exec(insert, i, names[i]) // want `^i may be 0`
	}
}

func fromOffset(db *sql.DB, first int, names []string) {
	for i, name := range names {
		db.Exec(insert, first+i, name)
	}
}

func OffsetOfZero(db *sql.DB, names []string) {
	fromOffset(db, 1000, names)
	fromOffset(db, 0, names) // want `may be 0`
}

func produce(names []string) <-chan item {
	out := make(chan item)
	go func() {
		defer close(out)
		for i, name := range names {
			out <- item{int64(i), name}
		}
	}()
	return out
}

func consume(ctx context.Context, db *sql.DB, in <-chan item) {
	for {
		select {
		case <-ctx.Done():
			return
		case it := <-in:
			it.save(db)
		}
	}
}

func Pipeline(ctx context.Context, db *sql.DB, names []string) {
	consume(ctx, db, produce(names)) // want `^i may be 0`
}

func WorkersFirst(ctx context.Context, db *sql.DB, names []string) {
	jobs := make(chan item, 8)
	for range 4 {
		go consume(ctx, db, jobs) // want `^i may be 0`
	}
	for i, name := range names {
		jobs <- item{int64(i), name}
	}
}

func GoroutinePerRow(db *sql.DB, names []string) {
	for i, name := range names {
		go func(id int) {
			db.Exec(insert, id, name) // want `may be 0`
		}(i)
	}
}

func inTx(db *sql.DB, f func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := f(tx); err != nil {
		return tx.Rollback()
	}
	return tx.Commit()
}

func Captured(db *sql.DB, names []string) {
	for i, name := range names {
		inTx(db, func(tx *sql.Tx) error {
			_, err := tx.Exec(insert, i, name) // want `^i may be 0`
			return err
		})
	}
}

func retry(db *sql.DB, id int, left int) {
	if _, err := db.Exec(insert, id, "retried"); err != nil && left > 0 {
		again(db, id, left-1)
	}
}

func again(db *sql.DB, id int, left int) { retry(db, id, left) }

func Recursion(db *sql.DB, n int) {
	for i := range n {
		again(db, i, 3) // want `^i may be 0`
	}
}

func Nullable(db *sql.DB, names []string) {
	for i, name := range names {
		db.Exec(insert, sql.NullInt64{Int64: int64(i), Valid: true}, name) // want `^i may be 0`
	}
}

func packed(partition, n int) int64 { return int64(partition)<<33 + int64(n) }

func PackedByHelper(db *sql.DB, parts [][]string) {
	for p, names := range parts {
		for n, name := range names {
			db.Exec(insert, packed(p, n), name) // want `may be 0`
		}
	}
}

func unguarded(db *sql.DB, id ids.RowID) {
	db.Exec(insert, id, "row") // want `^id may be 0`
}

func OneCallerGuards(db *sql.DB, id ids.RowID) {
	if id.Int64() > 0 {
		unguarded(db, id)
	}
}

func OtherCallerDoesNot(db *sql.DB, id ids.RowID) { unguarded(db, id) }

func GuardsAnotherID(db *sql.DB, id, parent ids.RowID) {
	if parent.Int64() != 0 {
		db.Exec(insert, id, "row") // want `^id may be 0`
	}
}

func GuardsOnlyUnset(db *sql.DB, id ids.RowID) {
	if id.Int64() < 0 || id == (ids.RowID{}) {
		return
	}
	db.Exec(insert, id, "row") // want `^id may be 0`
}

func PartitionZero(db *sql.DB) {
	gen, _ := ids.NewRowIDGenerator(0)
	id, _ := gen.Next()
	db.Exec(insert, id, "row") // want `^id may be 0`
}

type Queue struct {
	db      *sql.DB
	pending []item
	count   int64
}

func (q *Queue) Add(name string) {
	q.pending = append(q.pending, item{q.count, name})
	q.count++
}

func (q *Queue) Flush() {
	batch := q.pending
	q.pending = nil
	for _, it := range batch {
		q.db.Exec(insert, it.id, it.name) // want `may be 0`
	}
}
