// Package claim_test tests runtime/claim on real databases.
package claim_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime"
	"github.com/partid/partid/runtime/claim"
	"github.com/partid/partid/testdata/db/dbtest"
)

var dialects = map[dbtest.Kind]claim.Dialect{
	dbtest.MySQL: claim.MySQL, dbtest.MariaDB: claim.MariaDB, dbtest.PostgreSQL: claim.PostgreSQL, dbtest.SQLite: claim.SQLite,
}

// settings are the connection parameters under which a naive claim goes wrong.
func settings(kind dbtest.Kind) []string {
	switch kind {
	case dbtest.PostgreSQL:
		return []string{"application_name=default", "default_transaction_isolation=serializable", "synchronous_commit=off", "default_query_exec_mode=simple_protocol"}
	case dbtest.SQLite:
		return []string{"_busy_timeout=5000", "_busy_timeout=0", "_txlock=immediate", "_sync=OFF"}
	}
	isolation := map[dbtest.Kind]string{dbtest.MySQL: "transaction_isolation", dbtest.MariaDB: "tx_isolation"}[kind]
	return []string{"charset=utf8mb4", "autocommit=0", isolation + "=%27SERIALIZABLE%27", "clientFoundRows=true&interpolateParams=true"}
}

// A fixture opens stores on one database, and fails the test on any error.
type fixture struct {
	*testing.T
	dbtest.Database
	db *sql.DB
}

func each(t *testing.T, test func(fixture)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, d dbtest.Database) { test(fixture{t, d, d.Open(t)}) })
}

func (f fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) open(name string, options ...claim.Option) *claim.Store {
	f.Helper()
	store, err := claim.Open(f.Context(), f.db, dialects[f.Kind], name, options...)
	f.check(err)
	return store
}

func (f fixture) wantPartitions(c runtime.Claimer, n, want int64) {
	f.Helper()
	if first, err := ids.ClaimOrderIDPartitions(f.Context(), c, n); first != want || err != nil {
		f.Fatalf("%d partitions start at %d, %v; want %d", n, first, err, want)
	}
}

func (f fixture) wantError(err, kind error, text string) {
	f.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		f.Errorf("got %v; want %v with %q", err, kind, text)
	}
}

func TestPartitions(t *testing.T) {
	each(t, func(f fixture) {
		store := f.open("orders")
		gen, err := ids.ClaimOrderIDGenerator(f.Context(), store)
		f.check(err)
		if id, err := gen.Next(); id.Partition() != 1 || id.Seq() != 1 {
			f.Errorf("the first ID is %v, %v", id, err)
		}
		f.wantPartitions(store, 10, 2)
		f.wantPartitions(f.open("orders", claim.Above(5)), 1, 12)
		f.wantPartitions(f.open("orders", claim.Above(99)), 1, 100)
		f.wantPartitions(store, 1, 101)

		nearEnd := f.open("orders", claim.Above(ids.MaxOrderIDPartition-2))
		_, err = ids.ClaimOrderIDPartitions(f.Context(), nearEnd, 3)
		f.wantError(err, runtime.ErrExhausted, `OrderID: claim "orders": exhausted: partition numbers end at 1073741823, and 2 are left`)
		f.wantPartitions(nearEnd, 2, ids.MaxOrderIDPartition-1)
		_, err = ids.ClaimOrderIDGenerator(f.Context(), store)
		f.wantError(err, runtime.ErrExhausted, "0 are left")
	})
}

func TestEachRegionHasItsOwnShards(t *testing.T) {
	each(t, func(f fixture) {
		store := f.open("lines")
		for _, want := range [][2]int64{{0, 1}, {15, 1}, {0, 2}} {
			gen, err := ids.ClaimLineIDGenerator(f.Context(), store, want[0])
			f.check(err)
			if id, err := gen.Next(); [2]int64{id.Region(), id.Shard()} != want {
				f.Errorf("got region %d, shard %d, %v; want %v", id.Region(), id.Shard(), err, want)
			}
		}
	})
}

func TestKeys(t *testing.T) {
	each(t, func(f fixture) {
		store := f.open("orders")
		keys := []string{"a.csv", "A.csv", "a.csv ", "\x00\xff", strings.Repeat("long/", 1000)}
		for range 2 {
			for i, key := range keys {
				f.wantPartitions(store.Key(key), 2, int64(1+2*i))
			}
		}
		f.wantPartitions(store, 1, 11)
		f.wantPartitions(f.open("orders", claim.Above(50)).Key("a.csv"), 1, 1)

		likeAConflict := store.Key("Error 1213: database is locked")
		f.wantPartitions(likeAConflict, 2, 12)
		_, err := ids.ClaimOrderIDPartitions(f.Context(), likeAConflict, 3)
		f.wantError(err, runtime.ErrRange, "has 2 partitions, not 3")
		_, err = ids.ClaimOrderIDGenerator(f.Context(), store.Key(""))
		f.wantError(err, nil, "the key is empty")
		_, err = ids.ClaimEventIDGenerator(f.Context(), f.open("events").Key("a.csv"))
		f.wantError(err, nil, "time layout")
	})
}

func TestNamesAreExactAndKeepTheirLayout(t *testing.T) {
	each(t, func(f fixture) {
		for want := int64(1); want <= 2; want++ {
			for _, name := range []string{"orders", "Orders", "orders ", "ördérs", "😀", "😁", "1", "01", `'; -- \ ? $1`, strings.Repeat("x", 255)} {
				f.wantPartitions(f.open(name), 1, want)
			}
		}
		_, err := ids.ClaimRowIDGenerator(f.Context(), f.open("orders"))
		f.wantError(err, nil, `belongs to the layout "bits=partition:31/seq:33 start=1", not "bits=partition:31/seq:33 start=0"`)
		_, err = ids.ClaimEventIDGenerator(f.Context(), f.open("orders"))
		f.wantError(err, nil, "belongs to the layout")

		for _, name := range []string{"", "a\x00", "\xff", strings.Repeat("x", 256)} {
			_, err := claim.Open(f.Context(), f.db, dialects[f.Kind], name)
			f.wantError(err, nil, "a name must be")
		}
	})
}

// race has 16 pools open a store at once, and claim fresh partitions and those of shared keys.
func race(f fixture) {
	f.Helper()
	const claimers, rounds = 16, 5
	fresh, keyed := make([][]int64, claimers), make([][]int64, claimers)
	var wg sync.WaitGroup
	for i := range claimers {
		db := f.With(settings(f.Kind)[i%4]).Open(f)
		db.SetMaxIdleConns(0) // closing a connection rolls back what it has not committed
		wg.Go(func() {
			store, err := claim.Open(f.Context(), db, dialects[f.Kind], "orders")
			for round := 0; round < rounds && err == nil; round++ {
				first, freshErr := ids.ClaimOrderIDPartitions(f.Context(), store, 2)
				ofKey, keyErr := ids.ClaimOrderIDPartitions(f.Context(), store.Key(fmt.Sprint(round)), 1)
				fresh[i], keyed[i], err = append(fresh[i], first, first+1), append(keyed[i], ofKey), errors.Join(freshErr, keyErr)
			}
			if err != nil {
				f.Error(err)
			}
		})
	}
	wg.Wait()
	all := slices.Sorted(slices.Values(append(slices.Concat(fresh...), keyed[0]...)))
	if n := len(slices.Compact(all)); n != (2*claimers+1)*rounds || len(slices.CompactFunc(keyed, slices.Equal)) != 1 {
		f.Errorf("got %d distinct partitions: %v, and for the keys %v", n, fresh, keyed)
	}
}

func TestManyOpenANewStoreAtOnce(t *testing.T) { each(t, race) }

func TestTablesWithoutTransactions(t *testing.T) {
	d := dbtest.New(t, dbtest.MariaDB)
	f := fixture{t, d, d.Open(t)}
	for _, statement := range claim.MariaDB.DDL() {
		dbtest.Exec(t, f.db, strings.Replace(statement, "InnoDB", "MyISAM", 1))
	}
	race(f)
}

func TestOpenNeedsNoRightToCreate(t *testing.T) {
	each(t, func(f fixture) {
		for _, statement := range dialects[f.Kind].DDL() {
			dbtest.Exec(f, f.db, statement)
		}
		switch f.Kind {
		case dbtest.SQLite: // it has no users, so only Open is tried, without the right to write
			f.db = f.With("mode=ro").Open(f)
			f.open("orders")
			return
		case dbtest.PostgreSQL:
			dbtest.Exec(f, f.db, "DROP ROLE IF EXISTS service")
			dbtest.Exec(f, f.db, "CREATE ROLE service LOGIN")
			dbtest.Exec(f, f.db, "GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO service")
			f.DSN = strings.Replace(f.DSN, "postgres@", "service@", 1)
		default:
			dbtest.Exec(f, f.db, "CREATE USER IF NOT EXISTS service@localhost")
			dbtest.Exec(f, f.db, "GRANT SELECT, INSERT, UPDATE ON * TO service@localhost")
			f.DSN = strings.Replace(f.DSN, "root@", "service@", 1)
		}
		f.db = f.Open(f)
		f.wantPartitions(f.open("orders").Key("a"), 1, 1)
		_, err := ids.ClaimEventIDGenerator(f.Context(), f.open("events"))
		f.check(err)
	})
}

func TestDamagedOrNewerTablesAreRefused(t *testing.T) {
	each(t, func(f fixture) {
		f.wantPartitions(f.open("orders"), 1, 1)
		dbtest.Exec(f, f.db, "DROP TABLE partid_partitions")
		_, err := ids.ClaimOrderIDGenerator(f.Context(), f.open("orders"))
		f.wantError(err, nil, "partid_partitions")

		dbtest.Exec(f, f.db, "UPDATE partid_format SET version = 2")
		_, err = claim.Open(f.Context(), f.db, dialects[f.Kind], "orders")
		f.wantError(err, nil, "the tables have format 2")
	})
}

func TestLockIsAwaitedWithinTheContext(t *testing.T) {
	each(t, func(f fixture) {
		holder := f.db
		f.db = f.With(map[dbtest.Kind]string{
			dbtest.MySQL: "innodb_lock_wait_timeout=1", dbtest.MariaDB: "innodb_lock_wait_timeout=1",
			dbtest.PostgreSQL: "lock_timeout=100", dbtest.SQLite: "_busy_timeout=0",
		}[f.Kind]).Open(f)
		store := f.open("orders")
		f.wantPartitions(store, 1, 1)
		tx, err := holder.BeginTx(f.Context(), nil)
		f.check(err)
		_, err = tx.ExecContext(f.Context(), "UPDATE partid_partitions SET next_partition = 7")
		f.check(err)

		ctx, cancel := context.WithTimeout(f.Context(), 2500*time.Millisecond) // well past the lock timeouts
		defer cancel()
		_, err = ids.ClaimOrderIDGenerator(ctx, store)
		f.wantError(err, context.DeadlineExceeded, "")
		f.check(tx.Commit())
		f.wantPartitions(store, 1, 7)
	})
}

func TestSQLiteConnectionKeepsItsSettings(t *testing.T) {
	d := dbtest.New(t, dbtest.SQLite).With("_sync=OFF&_journal=WAL")
	f := fixture{t, d, d.Open(t)}
	f.db.SetMaxOpenConns(1)
	dbtest.Exec(t, f.db, "CREATE TABLE seen (name TEXT, level INT)")
	store := f.open("orders")
	dbtest.Exec(t, f.db, `CREATE TRIGGER spy AFTER INSERT ON partid_partitions
		BEGIN INSERT INTO seen SELECT 'during', synchronous FROM pragma_synchronous; END`)
	f.wantPartitions(store, 1, 1)
	levels := dbtest.Map[string, int](t, f.db, "SELECT * FROM seen UNION SELECT 'after', synchronous FROM pragma_synchronous")
	if levels["during"] != 3 || levels["after"] != 0 {
		t.Errorf("PRAGMA synchronous is %v, want EXTRA during the claim and OFF after", levels)
	}
}

func TestSQLiteWithoutAFileIsRefused(t *testing.T) {
	for _, dsn := range []string{"", ":memory:", "file:claims?mode=memory&cache=shared"} {
		d := dbtest.New(t, dbtest.SQLite)
		d.DSN = dsn
		_, err := claim.Open(t.Context(), d.Open(t), claim.SQLite, "orders")
		fixture{T: t}.wantError(err, nil, "would forget its claims")
	}
}
