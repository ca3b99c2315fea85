package testids_test

import (
	"testing"
	"time"

	ids "github.com/partid/partid/internal/testids"
)

// TestNoAllocs stands in another package, as users' code does, and passes local
// variables: what escapes to the heap shows only then.
func TestNoAllocs(t *testing.T) {
	orders, ordersErr := ids.NewOrderIDGenerator(1)
	events, eventsErr := ids.NewEventIDGenerator(1)
	if ordersErr != nil || eventsErr != nil {
		t.Fatal(ordersErr, eventsErr)
	}
	const digits = "8589934593"
	order, now := ids.MustParseOrderID(digits), time.Now()
	var boxed any = order.Int64()
	for name, op := range map[string]func() error{
		"Next":            func() error { _, err := orders.Next(); return err },
		"Fill":            func() error { return orders.Fill(make([]ids.OrderID, 100)) },
		"time Next":       func() error { _, err := events.Next(); return err },
		"time Fill":       func() error { return events.Fill(make([]ids.EventID, 100)) },
		"New":             func() error { _, err := ids.NewOrderID(1, 2); return err },
		"time New":        func() error { _, err := ids.NewEventID(now, 1, 2); return err },
		"Bounds":          func() error { _, _, err := ids.OrderIDBounds(1); return err },
		"time Bounds":     func() error { _, _, err := ids.EventIDBounds(now, now); return err },
		"Parse":           func() error { _, err := ids.ParseOrderID(digits); return err },
		"AppendText":      func() error { _, err := order.AppendText(make([]byte, 0, 19)); return err },
		"AppendBinary":    func() error { _, err := order.AppendBinary(make([]byte, 0, 8)); return err },
		"UnmarshalText":   func() error { return new(ids.OrderID).UnmarshalText([]byte(digits)) },
		"UnmarshalParam":  func() error { return new(ids.OrderID).UnmarshalParam(digits) },
		"UnmarshalJSON":   func() error { return new(ids.OrderID).UnmarshalJSON([]byte(`"` + digits + `"`)) },
		"UnmarshalBinary": func() error { return new(ids.OrderID).UnmarshalBinary([]byte{7: 1}) },
		"Scan":            func() error { return new(ids.OrderID).Scan(boxed) },
		"Reserve": func() error {
			block, err := orders.Reserve(10)
			for id := range block.All() {
				order = id
			}
			return err
		},
	} {
		var err error
		if n := testing.AllocsPerRun(100, func() { err = op() }); n != 0 || err != nil {
			t.Errorf("%s allocates %v times, and returns %v", name, n, err)
		}
	}
}
