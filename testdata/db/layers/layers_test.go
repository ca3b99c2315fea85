package layers

import (
	"database/sql"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/partid/partid/testdata/db/dbtest"
	"github.com/partid/partid/testdata/db/shop"
)

var layers = []struct {
	name  string
	kinds []dbtest.Kind
	open  func(*testing.T, dbtest.Database) store[order]
}{
	{"database-sql", dbtest.Kinds, openSQL},
	{"sqlx", dbtest.Kinds, openSQLX},
	{"pgx", []dbtest.Kind{dbtest.PostgreSQL}, openPGX},
	{"pgx-simple-protocol", []dbtest.Kind{dbtest.PostgreSQL}, openPGXSimpleProtocol},
	{"GORM", dbtest.Kinds, openGORM},
	{"bun", dbtest.Kinds, openBun},
	{"xorm", dbtest.Kinds, openXorm},
	{"ent", dbtest.Kinds, openEnt},
	{"sqlc", []dbtest.Kind{dbtest.MySQL, dbtest.MariaDB}, openSQLCMySQL},
	{"sqlc", []dbtest.Kind{dbtest.PostgreSQL}, openSQLCPostgreSQL},
	{"sqlc", []dbtest.Kind{dbtest.SQLite}, openSQLCSQLite},
}

const plainKey = "BIGINT NOT NULL PRIMARY KEY"

// autoKeys holds the key that an older table is likely to have.
var autoKeys = map[dbtest.Kind]string{
	dbtest.MySQL:      "BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY",
	dbtest.MariaDB:    "BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY",
	dbtest.PostgreSQL: "BIGSERIAL PRIMARY KEY",
	dbtest.SQLite:     "INTEGER PRIMARY KEY AUTOINCREMENT",
}

func createOrders(t *testing.T, db *sql.DB, key string) {
	t.Helper()
	dbtest.Exec(t, db, "CREATE TABLE orders (id "+key+", customer_id BIGINT, note VARCHAR(40) NOT NULL)")
}

// samples returns rows in the order of their IDs. The last two are the same number as floats.
func samples() []order {
	customer := func(s string) *shop.CustomerID { return new(shop.MustParseCustomerID(s)) }
	return []order{
		{shop.MustParseOrderID("0"), customer("1"), "zero"},
		{shop.MustParseOrderID("1"), nil, "one"},
		{shop.MustParseOrderID("8589934592"), customer("8589934593"), "second partition"},
		{shop.MustParseOrderID(fmt.Sprint(math.MaxInt64 - 1)), nil, "next to largest"},
		{shop.MustParseOrderID(fmt.Sprint(math.MaxInt64)), customer(fmt.Sprint(math.MaxInt64)), "largest"},
	}
}

func TestLayers(t *testing.T) {
	for _, layer := range layers {
		for _, kind := range layer.kinds {
			t.Run(layer.name+"/"+string(kind)+"/plain key", func(t *testing.T) {
				database := dbtest.New(t, kind)
				s := suite{layer.open(t, database), kind, database.Open(t), samples()}
				if s.migrate == nil {
					createOrders(t, s.db, plainKey)
				} else {
					must(t, s.migrate())
					must(t, s.migrate())
				}
				// On SQLite xorm spells every integer key INTEGER PRIMARY KEY, which numbers rows.
				_, err := s.db.Exec("INSERT INTO orders (note) VALUES ('no ID')")
				if (err == nil) != (layer.name == "xorm" && kind == dbtest.SQLite) {
					t.Errorf("inserting a row without an ID: error %v", err)
				}
				s.run(t)
			})
			t.Run(layer.name+"/"+string(kind)+"/auto key", func(t *testing.T) {
				database := dbtest.New(t, kind)
				s := suite{layer.open(t, database), kind, database.Open(t), samples()}
				createOrders(t, s.db, autoKeys[kind])
				if kind.SpeaksMySQL() {
					s.rows = s.rows[1:] // the server renumbers 0, whoever sends it: see ../zeroid
				}
				s.run(t)
			})
		}
	}
}

// A suite drives a layer, and checks its work through db with no ID type involved.
type suite struct {
	store[order]
	kind dbtest.Kind
	db   *sql.DB
	rows []order
}

func (s suite) run(t *testing.T) {
	for _, test := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"insert", s.testInsert},
		{"read", s.testRead},
		{"update", s.testUpdate},
		{"delete", s.testDelete},
		{"unset ID", s.testUnset},
		{"stored non-ID", s.testStoredNonID},
	} {
		t.Run(test.name, func(t *testing.T) {
			dbtest.Exec(t, s.db, "DELETE FROM orders")
			for _, row := range s.rows {
				dbtest.Exec(t, s.db, s.kind.Rebind(insertOrder), row.ID.Int64(), reference(row), row.Note)
			}
			test.run(t)
		})
	}
}

func (s suite) testInsert(t *testing.T) {
	ways := []func([]order) error{func(rows []order) error {
		for i := range rows {
			if err := s.insert(&rows[i]); err != nil {
				return err
			}
		}
		return nil
	}}
	if s.insertAll != nil {
		ways = append(ways, s.insertAll)
	}
	for _, insert := range ways {
		dbtest.Exec(t, s.db, "DELETE FROM orders")
		rows := slices.Clone(s.rows)
		must(t, insert(rows))
		equal(t, "the models after the insert", rows, s.rows)
		s.holds(t, s.rows)
	}
}

func (s suite) testRead(t *testing.T) {
	for _, want := range s.rows {
		got, err := s.get(want.ID)
		must(t, err)
		equal(t, "get", got, want)
	}
	if got, err := s.get(shop.MustParseOrderID("2")); err == nil {
		t.Errorf("get of an absent ID = %v", got)
	}
	for _, want := range s.subsets() {
		got, err := s.list(keys(want))
		if len(want) > 0 { // some layers refuse an empty list
			must(t, err)
		}
		slices.SortFunc(got, func(a, b order) int { return a.ID.Compare(b.ID) })
		equal(t, "list", got, want)
	}
}

func (s suite) testUpdate(t *testing.T) {
	want := slices.Clone(s.rows)
	for i := range want {
		// This sets some references and clears others.
		want[i].CustomerID, want[i].Note = s.rows[(i+1)%len(want)].CustomerID, "changed"
		must(t, s.update(want[i]))
		s.holds(t, want)
	}
}

func (s suite) testDelete(t *testing.T) {
	_ = s.remove(nil) // some layers refuse an empty list
	s.holds(t, s.rows)
	last := len(s.rows) - 1
	must(t, s.remove(keys(s.rows[:1])))
	s.holds(t, s.rows[1:])
	must(t, s.remove([]shop.OrderID{s.rows[1].ID, s.rows[last].ID}))
	s.holds(t, s.rows[2:last])
}

func (s suite) testUnset(t *testing.T) {
	var unset shop.OrderID
	fresh := shop.MustParseOrderID("2")
	_, getErr := s.get(unset)
	_, listErr := s.list([]shop.OrderID{unset})
	errs := map[string]error{
		"insert":           s.insert(&order{Note: "unset"}),
		"insert reference": s.insert(&order{fresh, new(shop.CustomerID), "unset reference"}),
		"get":              getErr,
		"list":             listErr,
		"update":           s.update(order{Note: "unset"}),
		"delete":           s.remove([]shop.OrderID{unset}),
	}
	if s.insertAll != nil {
		errs["insert first of many"] = s.insertAll([]order{{Note: "unset"}, {ID: fresh, Note: "set"}})
		errs["insert last of many"] = s.insertAll([]order{{ID: fresh, Note: "set"}, {Note: "unset"}})
	}
	for name, err := range errs {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	s.holds(t, s.rows)
}

func (s suite) testStoredNonID(t *testing.T) {
	for _, value := range []string{"-5", "0", "8589934592"} { // a CustomerID never has seq 0
		dbtest.Exec(t, s.db, "UPDATE orders SET customer_id = "+value)
		if got, err := s.get(s.rows[0].ID); err == nil {
			t.Errorf("customer_id %s is read as %v", value, got.CustomerID)
		}
	}
}

func (s suite) subsets() [][]order {
	last := len(s.rows) - 1
	return [][]order{{}, s.rows[:1], s.rows[last:], {s.rows[0], s.rows[last-1]}, s.rows}
}

// holds checks that the table has these rows and no others.
func (s suite) holds(t *testing.T, rows []order) {
	t.Helper()
	notes, references := map[int64]string{}, map[int64]*int64{}
	for _, row := range rows {
		notes[row.ID.Int64()], references[row.ID.Int64()] = row.Note, reference(row)
	}
	equal(t, "stored notes", dbtest.Map[int64, string](t, s.db, "SELECT id, note FROM orders"), notes)
	equal(t, "stored references", dbtest.Map[int64, *int64](t, s.db, "SELECT id, customer_id FROM orders"), references)
}

func reference(row order) *int64 {
	if row.CustomerID == nil {
		return nil
	}
	return new(row.CustomerID.Int64())
}

func keys(rows []order) []shop.OrderID {
	result := make([]shop.OrderID, len(rows))
	for i, row := range rows {
		result[i] = row.ID
	}
	return result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
