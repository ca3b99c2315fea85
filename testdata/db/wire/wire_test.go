// Package wire tests generated IDs in encodings, logs and HTTP routes.
package wire

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	jsonv2 "encoding/json/v2"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"

	goccyyaml "github.com/goccy/go-yaml"
	"go.yaml.in/yaml/v3"

	"github.com/partid/partid/testdata/db/shop"
)

var (
	texts = []string{"0", "1", "8589934592", "9007199254740993", "9223372036854775807"}
	// nonIDs holds what some lenient parser would take for a number.
	nonIDs = []string{"-1", "1.5", "8.58993E+09", "9.007199254740993e+15", "9007199254740993.0", "18446744073709551617", "9223372036854775808", "12abc", "true"}
)

type message struct {
	ID       shop.OrderID
	Customer *shop.CustomerID
	Related  []shop.OrderID
	Notes    map[shop.OrderID]string
}

var encodings = map[string]struct {
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
	documents []string // that hold one ID, as people write them
}{
	"JSON":       {json.Marshal, json.Unmarshal, []string{`{"id": "%s"}`, `{"id": %s}`}},
	"YAML":       {yaml.Marshal, yaml.Unmarshal, []string{`id: "%s"`, `id: %s`}},
	"goccy YAML": {goccyyaml.Marshal, goccyyaml.Unmarshal, []string{`id: "%s"`, `id: %s`}},
	"JSON v2": {
		marshal:   func(v any) ([]byte, error) { return jsonv2.Marshal(v) },
		unmarshal: func(b []byte, v any) error { return jsonv2.Unmarshal(b, v) },
		documents: []string{`{"ID": "%s"}`, `{"ID": %s}`},
	},
	"gob": {
		marshal: func(v any) ([]byte, error) {
			var b bytes.Buffer
			err := gob.NewEncoder(&b).Encode(v)
			return b.Bytes(), err
		},
		unmarshal: func(b []byte, v any) error { return gob.NewDecoder(bytes.NewReader(b)).Decode(v) },
	},
}

func TestRoundTrip(t *testing.T) {
	all := []shop.OrderID{{}}
	for _, text := range texts {
		all = append(all, shop.MustParseOrderID(text))
	}
	for name, encoding := range encodings {
		t.Run(name, func(t *testing.T) {
			for _, id := range all {
				for _, customer := range []*shop.CustomerID{nil, new(shop.MustParseCustomerID(texts[len(texts)-1]))} {
					want := message{id, customer, all, map[shop.OrderID]string{id: "note"}}
					data, err := encoding.marshal(want)
					if err != nil {
						t.Fatal(err)
					}
					var got message
					if err := encoding.unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
						t.Errorf("%q is read as %v, %v; want %v", data, got, err, want)
					}
				}
			}
		})
	}
}

func TestHandWrittenDocuments(t *testing.T) {
	for name, encoding := range encodings {
		for _, document := range encoding.documents {
			read := func(text string) (shop.OrderID, error) {
				var m message
				err := encoding.unmarshal(fmt.Appendf(nil, document, text), &m)
				return m.ID, err
			}
			for _, text := range texts {
				if id, err := read(text); err != nil || id.String() != text {
					t.Errorf("%s: %s with %s is read as %v, %v", name, document, text, id, err)
				}
			}
			for _, text := range nonIDs {
				if id, err := read(text); err == nil {
					t.Errorf("%s: %s with %s is read as %v", name, document, text, id)
				}
			}
		}
	}
}

func TestFmtAndSlog(t *testing.T) {
	for _, text := range texts {
		id := shop.MustParseOrderID(text)
		var logged strings.Builder
		noTime := &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
			if a.Key == slog.TimeKey {
				return slog.Attr{}
			}
			return a
		}}
		for _, handler := range []slog.Handler{slog.NewTextHandler(&logged, noTime), slog.NewJSONHandler(&logged, noTime)} {
			slog.New(handler).Info("m", "id", id, "pointer", &id, "absent", (*shop.OrderID)(nil))
		}
		got := fmt.Sprintf("%v %[1]d %[1]s %[1]q %[1]x %v %v %+v\n%s", id, &id, []shop.OrderID{id}, struct{ ID shop.OrderID }{id}, &logged)
		want := fmt.Sprintf(`%[1]s %[1]s %[1]s "%[1]s" %[2]x %[1]s [%[1]s] {ID:%[1]s}
level=INFO msg=m id=%[1]s pointer=%[1]s absent=<nil>
{"level":"INFO","msg":"m","id":"%[1]s","pointer":"%[1]s","absent":null}
`, text, id.Int64())
		if got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
	}
}
