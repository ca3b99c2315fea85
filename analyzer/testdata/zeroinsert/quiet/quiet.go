// Package quiet holds near misses: in each, no 0 of a series reaches the key.
package quiet

import (
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"iter"
	"log"
	"sync/atomic"
	"time"

	"example.com/fixtures/ids"
)

const insert = "INSERT INTO items (id, name) VALUES (?, ?)"

type item struct {
	ID   int64
	Name string
}

func save(db *sql.DB, it item) { db.Exec(insert, it.ID, it.Name) }

func number(names []string) (items []item) {
	for i, name := range names {
		items = append(items, item{int64(i), name})
	}
	return items
}

func HeaderSkipped(db *sql.DB, names []string) {
	for i, name := range names {
		if i == 0 {
			continue
		}
		db.Exec(insert, i, name)
	}
}

func HeaderSkippedByFlag(db *sql.DB, names []string) {
	header := true
	for i, name := range names {
		if header {
			header = false
			continue
		}
		db.Exec(insert, i, name)
	}
}

func HeaderSkippedBySwitch(db *sql.DB, names []string) {
	for i, name := range names {
		switch i {
		case 0:
			log.Print(name)
		default:
			db.Exec(insert, i, name)
		}
	}
}

func FirstRowSlicedOff(db *sql.DB, names []string) {
	for _, it := range number(names)[1:] {
		save(db, it)
	}
}

func FirstRowNotVisited(db *sql.DB, names []string) {
	items := number(names)
	for i := 1; i < len(items); i++ {
		save(db, items[i])
	}
}

func FirstRowSkippedByIndex(db *sql.DB, names []string) {
	for i, it := range number(names) {
		if i > 0 {
			save(db, it)
		}
	}
}

func FieldTested(db *sql.DB, names []string) {
	for _, it := range number(names) {
		if it.ID != 0 {
			save(db, it)
		}
	}
}

func Filtered(db *sql.DB, names []string) {
	var kept []item
	for _, it := range number(names) {
		if it.ID > 0 {
			kept = append(kept, it)
		}
	}
	for _, it := range kept {
		save(db, it)
	}
}

func RaisedInPlace(db *sql.DB, names []string) {
	items := number(names)
	for i := range items {
		items[i].ID++
	}
	for _, it := range items {
		save(db, it)
	}
}

func raise(items []item) {
	for i := range items {
		items[i].ID += 1000
	}
}

func RaisedByHelper(db *sql.DB, names []string) {
	items := number(names)
	raise(items)
	for _, it := range items {
		save(db, it)
	}
}

func CopyRaised(db *sql.DB, names []string) {
	for _, it := range number(names) {
		it.ID++
		save(db, it)
	}
}

func ClearedForFreshKey(db *sql.DB, names []string) {
	for _, it := range number(names) {
		it.ID = 0
		save(db, it)
	}
}

func ZeroReplaced(db *sql.DB, names []string) {
	for i, name := range names {
		id := i
		if id == 0 {
			id = len(names)
		}
		db.Exec(insert, id, name)
	}
}

func ZeroFieldReplaced(db *sql.DB, names []string, spare int64) {
	for _, it := range number(names) {
		if it.ID == 0 {
			it.ID = spare
		}
		save(db, it)
	}
}

func StartFromDatabase(db *sql.DB, names []string) {
	var next int64
	db.QueryRow("SELECT COALESCE(MAX(id), 0) + 1 FROM items").Scan(&next)
	for _, name := range names {
		db.Exec(insert, next, name)
		next++
	}
}

func StartFromFlag(db *sql.DB, names []string) {
	var next int
	flag.IntVar(&next, "first", 1, "the first ID")
	flag.Parse()
	for _, name := range names {
		db.Exec(insert, next, name)
		next++
	}
}

func StartFromConfig(db *sql.DB, config []byte, names []string) {
	var c struct{ First int }
	json.Unmarshal(config, &c)
	for i, name := range names {
		db.Exec(insert, c.First+i, name)
	}
}

func StartFromCaller(db *sql.DB, first int, names []string) {
	for i, name := range names {
		db.Exec(insert, first+i, name)
	}
}

func RaisedFirstInClosure(db *sql.DB) {
	id := 0
	add := func(name string) {
		id++
		db.Exec(insert, id, name)
	}
	add("one")
	add("two")
}

func RaisedFirstInIterator(db *sql.DB, names iter.Seq[string]) {
	n := 0
	for name := range names {
		n++
		db.Exec(insert, n, name)
	}
}

func RaisedByClosureFirst(db *sql.DB, names []string) {
	id := 0
	advance := func() { id++ }
	for _, name := range names {
		advance()
		db.Exec(insert, id, name)
	}
}

type FromOne struct {
	db   *sql.DB
	next int64
}

func NewFromOne(db *sql.DB) *FromOne { return &FromOne{db: db, next: 1} }

func (w *FromOne) Write(name string) {
	w.db.Exec(insert, w.next, name)
	w.next++
}

type Resumed struct {
	db   *sql.DB
	next int64
}

func (w *Resumed) Load() error { return w.db.QueryRow("SELECT MAX(id) + 1 FROM items").Scan(&w.next) }

func (w *Resumed) Write(name string) {
	w.db.Exec(insert, w.next, name)
	w.next++
}

type TwoStep struct {
	db   *sql.DB
	line int64
}

func (w *TwoStep) Advance() { w.line++ }

func (w *TwoStep) Write(name string) { w.db.Exec(insert, w.line, name) }

var issued atomic.Int64

func AtomicFromOne(db *sql.DB, name string) { db.Exec(insert, issued.Add(1), name) }

var last int64

func nextID() int64 {
	last++
	return last
}

func PackageCounterFromOne(db *sql.DB, name string) { db.Exec(insert, nextID(), name) }

type Level int

const (
	_ Level = iota
	Low
	High
)

const (
	First = iota + 1
	Second
)

const fresh = 0

func ConstantsFromOne(db *sql.DB) {
	for _, level := range []Level{Low, High} {
		db.Exec(insert, level, "level")
	}
	db.Exec(insert, First, "first")
	db.Exec(insert, fresh, "fresh")
}

func AllFresh(db *sql.DB) {
	for _, it := range []item{{0, "a"}, {0, "b"}, {Name: "c"}} {
		save(db, it)
	}
	db.Exec("INSERT INTO items (id, name) VALUES (0, 'a'), (0, 'b')")
}

func FreshOrGiven(db *sql.DB, given *int64) {
	var id int64
	if given != nil {
		id = *given
	}
	db.Exec(insert, id, "either")
}

func IndexOnlyPicks(db *sql.DB, items []item) {
	for i := range items {
		save(db, items[i])
	}
}

func TimePacked(db *sql.DB, names []string) {
	now := time.Now().Unix()
	for i, name := range names {
		db.Exec(insert, now<<20|int64(i), name)
	}
}

func WorkerTested(db *sql.DB, worker int64, names []string) {
	if worker < 1 {
		log.Fatal("workers count from 1")
	}
	for i, name := range names {
		db.Exec(insert, worker<<33+int64(i), name)
	}
}

func load(db *sql.DB, worker int64, names []string) {
	for i, name := range names {
		db.Exec(insert, worker<<33|int64(i), name)
	}
}

func WorkersFromOne(db *sql.DB, parts [][]string) {
	for p, names := range parts {
		go load(db, int64(p+1), names)
	}
}

func BothTested(db *sql.DB, parts [][]string) {
	for p, names := range parts {
		for n, name := range names {
			if p == 0 && n == 0 {
				continue
			}
			db.Exec(insert, p<<33|n, name)
		}
	}
}

func BothFieldsTested(db *sql.DB, id ids.RowID) {
	if id.Partition() == 0 && id.Seq() == 0 {
		return
	}
	db.Exec(insert, id, "row")
}

func UnsetOrZeroRefused(db *sql.DB, id ids.RowID) {
	if id.IsZero() || id.Int64() == 0 {
		panic("no ID")
	}
	db.Exec(insert, id.String(), "row")
}

func TextTested(db *sql.DB, id ids.RowID) {
	if key := id.String(); key != "0" {
		db.Exec(insert, key, "row")
	}
}

func storable(id ids.RowID) bool { return id.Int64() > 0 }

func TestedByPredicate(db *sql.DB, id ids.RowID) {
	if storable(id) {
		db.Exec(insert, id, "row")
	}
}

type Row struct {
	ID   ids.RowID
	Name string
}

func (r *Row) validate() error {
	if r.Name == "" {
		return errors.New("no name")
	}
	if r.ID.Int64() <= 0 {
		return errors.New("no ID")
	}
	return nil
}

func Validated(db *sql.DB, r *Row) error {
	if err := r.validate(); err != nil {
		return err
	}
	_, err := db.Exec(insert, r.ID, r.Name)
	return err
}

func AllValidatedFirst(db *sql.DB, rows []Row) error {
	for _, r := range rows {
		if r.ID.Int64() == 0 {
			return errors.New("ID 0")
		}
	}
	for _, r := range rows {
		db.Exec(insert, r.ID, r.Name)
	}
	return nil
}

func put(db *sql.DB, r Row) { db.Exec(insert, r.ID, r.Name) }

func putLogged(db *sql.DB, r Row) {
	log.Print(r)
	put(db, r)
}

func EveryCallerTests(db *sql.DB, rows []Row) {
	for _, r := range rows {
		if r.ID.Seq() != 0 {
			putLogged(db, r)
		}
	}
}

func EveryCallerKnows(db *sql.DB) {
	id, _ := ids.NewRowID(3, 0)
	put(db, Row{ID: id})
	put(db, Row{ID: ids.MustParseRowID("17")})
}

func FirstIDThrownAway(db *sql.DB, names []string) {
	gen, _ := ids.NewRowIDGenerator(0)
	gen.Next()
	for _, name := range names {
		id, _ := gen.Next()
		db.Exec(insert, id, name)
	}
}

type Backfill struct {
	db  *sql.DB
	gen *ids.RowIDGenerator
}

func NewBackfill(db *sql.DB) (*Backfill, error) {
	gen, err := ids.NewRowIDGenerator(9)
	if err != nil {
		return nil, err
	}
	return &Backfill{db, gen}, nil
}

func (b *Backfill) Add(name string) {
	id, _ := b.gen.Next()
	b.db.Exec(insert, id, name)
}

func PartitionsFromOne(db *sql.DB, parts [][]string) {
	for p, names := range parts {
		gen, _ := ids.NewRowIDGenerator(int64(p) + 1)
		block, _ := gen.Reserve(len(names))
		for id := range block.All() {
			db.Exec(insert, id, "row")
		}
	}
}

func Adopted(db *sql.DB, row ids.RowID) {
	id, _ := ids.OrderIDFromInt64(row.Int64() + 1)
	db.Exec(insert, id, "row")
}

func MinusOneOfLaterSeq(db *sql.DB, id ids.OrderID) {
	if id.Seq() > 1 {
		db.Exec(insert, id.Seq()-1, "row")
	}
}

func PartitionIsNoSeries(db *sql.DB, id ids.RowID) { db.Exec(insert, id.Partition(), "partition") }

func Larger(db *sql.DB, names []string) {
	for i, name := range names {
		db.Exec(insert, max(i, 1), name)
	}
}

func KeyFromEarlierInsert(db *sql.DB, names []string) {
	var id int64
	for _, name := range names {
		result, _ := db.Exec("INSERT INTO owners (name) VALUES (?)", name)
		id, _ = result.LastInsertId()
		db.Exec(insert, id, name)
	}
}

func PoolingKeepsIDs(db *sql.DB, items []item) {
	type indexed struct {
		position int
		item     item
	}
	jobs := make(chan indexed)
	go func() {
		for i, it := range items {
			jobs <- indexed{i, it}
		}
	}()
	for job := range jobs {
		save(db, job.item)
	}
}
