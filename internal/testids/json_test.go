package testids

import (
	"encoding/json"
	jsonv2 "encoding/json/v2"
	"errors"
	"reflect"
	"testing"

	"github.com/partid/partid/runtime"
)

func TestBothJSONPackages(t *testing.T) {
	type message struct {
		ID       RowID         `json:",omitzero"`
		Tagged   RowID         `json:",omitzero,string"` //nolint:staticcheck // the tag is left over from an int64 field
		Optional *RowID        `json:",omitzero"`
		ByID     map[RowID]int `json:",omitzero"`
	}
	zero, large := MustParseRowID("0"), must(RowIDFromInt64(1<<53+1))
	for name, codec := range map[string]struct {
		marshal   func(any) ([]byte, error)
		unmarshal func([]byte, any) error
	}{
		"v1": {json.Marshal, json.Unmarshal},
		"v2": {func(v any) ([]byte, error) { return jsonv2.Marshal(v) }, func(data []byte, v any) error { return jsonv2.Unmarshal(data, v) }},
	} {
		for text, want := range map[string]message{
			`{}`:                              {},
			`{"ID":"0","Optional":"0"}`:       {ID: zero, Optional: &zero},
			`{"Tagged":"9007199254740993"}`:   {Tagged: large},
			`{"ByID":{"9007199254740993":1}}`: {ByID: map[RowID]int{large: 1}},
			`{"ByID":{"":1}}`:                 {ByID: map[RowID]int{{}: 1}},
		} {
			var got message
			if err := codec.unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s reads %s as %v, %v", name, text, got, err)
			}
			if got, err := codec.marshal(want); string(got) != text {
				t.Errorf("%s writes %s, %v; want %s", name, got, err, text)
			}
		}

		before := message{ID: zero}
		for _, c := range []struct {
			text string
			want message
			kind error
		}{
			{`{"ID":9007199254740993}`, message{ID: large}, nil},
			{`{"ID":null,"Optional":null}`, before, nil},
			{`{"ID":""}`, message{}, nil},
			{`{"ID":9.007199254740993e15}`, before, runtime.ErrSyntax},
			{`{"ID":9223372036854775808}`, before, runtime.ErrRange},
			{`{"ID":{"Opaque":{}}}`, before, runtime.ErrSyntax},
		} {
			got := before
			if err := codec.unmarshal([]byte(c.text), &got); !errors.Is(err, c.kind) || !reflect.DeepEqual(got, c.want) {
				t.Errorf("%s reads %s as %v, %v; want %v, %v", name, c.text, got, err, c.want, c.kind)
			}
		}
	}
}
