// Package zeroid shows, on real servers, why IDs start at 1.
package zeroid

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

// issue returns the IDs of two partitions of three rows.
func issue[ID any, G interface{ Fill([]ID) error }](t *testing.T, newGenerator func(int64) (G, error)) []any {
	var all []any
	for partition := range int64(2) {
		generator, err := newGenerator(partition)
		if err != nil {
			t.Fatal(err)
		}
		three := make([]ID, 3)
		if err := generator.Fill(three); err != nil {
			t.Fatal(err)
		}
		all = append(all, three[0], three[1], three[2])
	}
	return all
}

func TestFileAndTableAgree(t *testing.T) {
	const keepZero = "sql_mode=CONCAT(@@sql_mode,%27,NO_AUTO_VALUE_ON_ZERO%27)"
	fromZero, fromOne := issue(t, shop.NewOrderIDGenerator), issue(t, shop.NewCustomerIDGenerator)
	for _, kind := range []dbtest.Kind{dbtest.MySQL, dbtest.MariaDB} {
		for _, test := range []struct {
			name       string
			ids        []any
			parameter  string
			renumbered map[int64]int64 // from the file's ID to the table's
		}{
			{"start 0", fromZero, "", map[int64]int64{0: 8589934595}},
			{"start 0 with NO_AUTO_VALUE_ON_ZERO", fromZero, keepZero, nil},
			{"default", fromOne, "", nil},
		} {
			t.Run(string(kind)+"/"+test.name, func(t *testing.T) {
				db := dbtest.New(t, kind).With(test.parameter).Open(t)
				dbtest.Exec(t, db, "CREATE TABLE orders (id BIGINT AUTO_INCREMENT PRIMARY KEY, line INT NOT NULL)")
				var text []byte
				// Partitions finish in any order. Here the second is first, so no insert fails.
				for _, line := range []int{3, 4, 5, 0, 1, 2} {
					text = fmt.Appendf(text, "%d %d\n", line, test.ids[line])
					dbtest.Exec(t, db, "INSERT INTO orders (id, line) VALUES (?, ?)", test.ids[line], line)
				}
				path := filepath.Join(t.TempDir(), "orders.txt")
				if err := os.WriteFile(path, text, 0o600); err != nil {
					t.Fatal(err)
				}

				inFile, inTable := readFile(t, path), dbtest.Map[int, int64](t, db, "SELECT line, id FROM orders")
				if len(inFile) != 6 || len(inTable) != 6 {
					t.Fatalf("the file has %v and the table %v; want six rows in each", inFile, inTable)
				}
				renumbered := map[int64]int64{}
				for line, id := range inFile {
					if inTable[line] != id {
						renumbered[id] = inTable[line]
					}
				}
				if !maps.Equal(renumbered, test.renumbered) {
					t.Errorf("renumbered %v, want %v", renumbered, test.renumbered)
				}
			})
		}
	}
}

func readFile(t *testing.T, path string) map[int]int64 {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows := map[int]int64{}
	for row := range strings.Lines(string(text)) {
		var line int
		var id int64
		if _, err := fmt.Sscan(row, &line, &id); err != nil {
			t.Fatal(err)
		}
		rows[line] = id
	}
	return rows
}
