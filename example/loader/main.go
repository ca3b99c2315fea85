// Loader stores each line of some files as an order, one goroutine to a file.
//
//	go run ./loader orders.db monday.txt tuesday.txt
//
// Each file has a partition of its own, and always the same one. So a second
// run, after a crash or by mistake, gives each line the ID that it had, and
// stores only what is missing.
package main

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"

	_ "modernc.org/sqlite"

	"github.com/partid/partid/example/ids"
	"github.com/partid/partid/runtime/claim"
)

const schema = `CREATE TABLE IF NOT EXISTS orders (id BIGINT NOT NULL PRIMARY KEY, item TEXT NOT NULL)`

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: loader DATABASE FILE...")
	}
	if err := load(context.Background(), os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func load(ctx context.Context, database string, paths []string) error {
	db, err := sql.Open("sqlite", database)
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // SQLite has one writer at a time
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return err
	}
	store, err := claim.Open(ctx, db, claim.SQLite, "orders")
	if err != nil {
		return err
	}

	errs := make([]error, len(paths))
	var wg sync.WaitGroup
	for i, path := range paths {
		wg.Go(func() { errs[i] = loadFile(ctx, db, store, path) })
	}
	wg.Wait()
	return errors.Join(errs...)
}

func loadFile(ctx context.Context, db *sql.DB, store *claim.Store, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// The key covers the content, so that other lines under an old name get other IDs.
	key := fmt.Sprintf("%x", sha256.Sum256(append([]byte(path+"\x00"), text...)))
	generator, err := ids.ClaimOrderIDGenerator(ctx, store.Key(key))
	if err != nil {
		return err
	}

	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	for line := range strings.Lines(string(text)) {
		id, err := generator.Next()
		if err != nil {
			return err
		}
		const insert = "INSERT INTO orders (id, item) VALUES (?, ?) ON CONFLICT (id) DO NOTHING"
		if _, err := tx.ExecContext(ctx, insert, id, strings.TrimSpace(line)); err != nil {
			return err
		}
	}
	return tx.Commit()
}
