package main

import (
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/partid/partid/example/ids"
)

func TestASecondRunGivesTheSameIDs(t *testing.T) {
	dir := t.TempDir()
	database := filepath.Join(dir, "orders.db")
	var paths []string
	for i := range 8 {
		paths = append(paths, filepath.Join(dir, fmt.Sprint(i, ".txt")))
		must(t, os.WriteFile(paths[i], fmt.Appendf(nil, "tea %d\nmilk %[1]d\nsugar %[1]d\n", i), 0o600))
	}
	db, err := sql.Open("sqlite", database)
	must(t, err)
	defer db.Close()

	must(t, load(t.Context(), database, paths))
	first := orders(t, db)
	if len(first) != 24 {
		t.Fatalf("stored %d orders, want 24", len(first))
	}

	_, err = db.Exec("DELETE FROM orders WHERE item LIKE 'milk%'")
	must(t, err)
	slices.Reverse(paths)
	must(t, load(t.Context(), database, paths))
	if second := orders(t, db); !maps.Equal(second, first) {
		t.Errorf("the first run stored %v\nand the second left %v", first, second)
	}

	must(t, os.WriteFile(paths[0], []byte("coffee\n"), 0o600))
	must(t, load(t.Context(), database, paths))
	if third := orders(t, db); len(third) != 25 {
		t.Errorf("a new line under an old name left %d orders, want 25", len(third))
	}
}

func orders(t *testing.T, db *sql.DB) map[ids.OrderID]string {
	rows, err := db.Query("SELECT id, item FROM orders")
	must(t, err)
	defer rows.Close()
	items := map[ids.OrderID]string{}
	for rows.Next() {
		var id ids.OrderID
		var item string
		must(t, rows.Scan(&id, &item))
		items[id] = item
	}
	must(t, rows.Err())
	return items
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
