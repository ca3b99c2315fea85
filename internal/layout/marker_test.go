package layout

import (
	"fmt"
	"strings"
	"testing"
)

var markers = map[string]string{
	"//partid:layout bits=a:1/seq:2 start=0":        "bits=a:1/seq:2 start=0 <nil>",
	"\t//partid:layout  start=1 bits=a:1/seq:2 \r":  "bits=a:1/seq:2 start=1 <nil>",
	"// partid:layout bits=a:1/seq:2 start=0":       "<nil> <nil>",
	"//partid:layouts":                              "<nil> <nil>",
	"//partid:ignore partbits on purpose":           "<nil> <nil>",
	"//partid:layout":                               "incomplete",
	"//partid:layout bits=a:1/seq:2":                "incomplete",
	"//partid:layout bits=a:1/seq:2 start=":         "one value for start",
	"//partid:layout bits=1/2 start=0 start=1":      "one value for start",
	"//partid:layout bits=1/2 start=0 check=luhn":   `unknown setting "check"`,
	"//partid:layout bits=40/40 start=0":            "add up to 80",
	"//partid:layout bits=time:9/a:1/seq:2 tick=1s": "needs -epoch",

	"//partid:layout bits=time:9/a:1/seq:2 epoch=2026-01-01":         "incomplete",
	"//partid:layout bits=time:9/a:1/seq:2 epoch=2026-01-01 tick=1s": "epoch=2026-01-01T00:00:00Z tick=1s <nil>",
}

func TestParseMarker(t *testing.T) {
	for line, want := range markers {
		if got := fmt.Sprint(ParseMarker(line)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", line, got, want)
		}
	}
}

func FuzzMarker(f *testing.F) {
	for line := range markers {
		f.Add(line)
		f.Add(line + "\ntype T struct {")
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := ParseMarker(text)
		checkAccepted(t, l, err)
		for _, m := range Scan([]byte(text)) {
			if m.Type == "" || (m.Layout == nil) == (m.Err == nil) {
				t.Fatalf("Scan gives %+v", m)
			}
		}
	})
}

func TestFind(t *testing.T) {
	for _, c := range [][3]string{
		{"../testids", "UserID", "bits=partition:31/seq:33 start=1 <nil>"},
		{"../testids", "flakeID", "bits=time:39/seq:8/machine:16"},
		{"../testids", "Order", "has no generated type Order; it has EventID, flakeID, LineID, OrderID, UserID, RowID"},
		{"../gofile", "OrderID", "has no generated ID types"},
	} {
		l, err := Find(c[0], c[1])
		if got := fmt.Sprint(l, err); !strings.Contains(got, c[2]) || err == nil && l.Type != c[1] {
			t.Errorf("Find(%s, %s) gives %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
