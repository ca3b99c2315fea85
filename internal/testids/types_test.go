package testids

import (
	"bytes"
	"database/sql/driver"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

func TestUnsetIsNotZero(t *testing.T) {
	var unset RowID
	zero := MustParseRowID("0")
	if unset == zero || !unset.IsZero() || zero.IsZero() || unset.Compare(zero) != -1 {
		t.Error("the unset ID and the ID 0 are confused")
	}
	if unset.Int64() != -1 || unset.Partition() != -1 || unset.Seq() != -1 || (OrderID{}).Seq() != -1 || !(EventID{}).Time().IsZero() {
		t.Error("an unset ID has fields")
	}
	if unset.String() != "" || len(must(unset.MarshalText())) != 0 || len(must(unset.MarshalBinary())) != 0 {
		t.Error("an unset ID has a text or binary form")
	}
	if v, err := driver.DefaultParameterConverter.ConvertValue(unset); !errors.Is(err, runtime.ErrUnset) {
		t.Errorf("a database gets %v, %v for an unset ID", v, err)
	}
	if v := must(driver.DefaultParameterConverter.ConvertValue(zero)); v != int64(0) {
		t.Errorf("a database gets %#v for the ID 0", v)
	}
	if v := must(driver.DefaultParameterConverter.ConvertValue((*RowID)(nil))); v != nil {
		t.Errorf("a database gets %#v for a nil pointer", v)
	}
}

func TestTypesDoNotConvert(t *testing.T) {
	for _, pair := range [][2]any{{OrderID{}, UserID{}}, {OrderIDGenerator{}, UserIDGenerator{}}, {OrderIDBlock{}, UserIDBlock{}}, {int64(0), OrderID{}}} {
		if from, to := reflect.TypeOf(pair[0]), reflect.TypeOf(pair[1]); from.ConvertibleTo(to) {
			t.Errorf("%v converts to %v", from, to)
		}
	}
	if size := reflect.TypeFor[OrderID]().Size(); size != 8 {
		t.Errorf("an ID has %d bytes", size)
	}
}

func TestNoFieldCanTakeAGeneratedName(t *testing.T) {
	names := []string{reflect.TypeFor[OrderID]().Field(0).Name}
	for method := range reflect.TypeFor[*OrderID]().Methods() {
		names = append(names, method.Name)
	}
	for _, name := range names {
		if _, err := (layout.Spec{Bits: name + ":5/partition:5/seq:5"}).Layout(); err == nil {
			t.Errorf("a field may be called %s", name)
		}
	}
}

type record struct {
	Unset, Zero, Largest RowID
	Order                OrderID `xml:",attr"`
	Optional, Absent     *OrderID
	List                 []EventID
	ByID                 map[OrderID]int `xml:"-"`
}

func TestEncodingsRoundTrip(t *testing.T) {
	order := must(NewOrderID(1, 1))
	want := record{
		Zero: MustParseRowID("0"), Largest: must(RowIDFromInt64(math.MaxInt64)), Order: order, Optional: &order,
		List: []EventID{MustParseEventID("1"), {}}, ByID: map[OrderID]int{order: 7},
	}
	const wantJSON = `{"Unset":"","Zero":"0","Largest":"9223372036854775807","Order":"8589934593",` +
		`"Optional":"8589934593","Absent":null,"List":["1",""],"ByID":{"8589934593":7}}`
	if got := string(must(json.Marshal(want))); got != wantJSON {
		t.Errorf("JSON is %s", got)
	}

	var fromJSON, fromGob record
	fromXML := record{ByID: want.ByID}
	var stream bytes.Buffer
	if err := errors.Join(
		json.Unmarshal([]byte(wantJSON), &fromJSON),
		gob.NewEncoder(&stream).Encode(want), gob.NewDecoder(&stream).Decode(&fromGob),
		xml.Unmarshal(must(xml.Marshal(want)), &fromXML),
	); err != nil {
		t.Fatal(err)
	}
	for name, got := range map[string]record{"JSON": fromJSON, "gob": fromGob, "XML": fromXML} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, want %+v", name, got, want)
		}
	}
	if got := must(order.MarshalBinary()); !bytes.Equal(got, []byte{0, 0, 0, 2, 0, 0, 0, 1}) {
		t.Errorf("the binary form is %x", got)
	}
}

func TestDecoders(t *testing.T) {
	fromJSON := func(s string) func(*OrderID) error {
		return func(id *OrderID) error { return json.Unmarshal([]byte(s), id) }
	}
	scan := func(src any) func(*OrderID) error { return func(id *OrderID) error { return id.Scan(src) } }
	param := func(s string) func(*OrderID) error { return func(id *OrderID) error { return id.UnmarshalParam(s) } }
	const before = 99
	for _, c := range []struct {
		decode  func(*OrderID) error
		want    int64
		kind    error
		message string
	}{
		{decode: fromJSON(`9007199254740993`), want: 1<<53 + 1},
		{decode: fromJSON(`"\u0031\u0032"`), want: 12},
		{decode: fromJSON(`null`), want: before},
		{decode: fromJSON(`""`), want: -1},
		{decode: scan(int64(5)), want: 5},
		{decode: scan(int32(5)), want: 5},
		{decode: scan(uint64(5)), want: 5},
		{decode: scan([]byte("00000000000000000005")), want: 5},
		{decode: scan("5"), want: 5},
		{decode: param("5"), want: 5},
		{fromJSON(`1e3`), before, runtime.ErrSyntax, `OrderID: invalid syntax: "1e3" is not a run of decimal digits`},
		{fromJSON(`1.0`), before, runtime.ErrSyntax, `"1.0"`},
		{fromJSON(`"null"`), before, runtime.ErrSyntax, `"null"`},
		{fromJSON(`0`), before, runtime.ErrRange, `0 is not between 1 and 9223372036854775807`},
		{scan(nil), before, runtime.ErrUnset, `cannot scan NULL; use *OrderID`},
		{scan(5.0), before, runtime.ErrSyntax, `cannot scan a float64`},
		{scan(""), before, runtime.ErrSyntax, `""`},
		{scan(int64(-1)), before, runtime.ErrRange, `-1 is not between`},
		{scan(uint64(1 << 63)), before, runtime.ErrRange, `"9223372036854775808" is above`},
		{param("8589934592"), before, runtime.ErrRange, `8589934592 has seq 0`},
		{param(strings.Repeat("9", 1e6)), before, runtime.ErrRange, `"` + strings.Repeat("9", 32) + `"... is above`},
		{func(id *OrderID) error { return id.UnmarshalBinary([]byte{1}) }, before, runtime.ErrSyntax, `has 1 bytes`},
	} {
		id := must(OrderIDFromInt64(before))
		err := c.decode(&id)
		if id.Int64() != c.want || !errors.Is(err, c.kind) || !strings.Contains(fmt.Sprint(err), c.message) {
			t.Errorf("got %d, %v; want %d, %v with %q", id, err, c.want, c.kind, c.message)
		}
	}
}

func TestPrinting(t *testing.T) {
	id := MustParseRowID("255")
	const format = "%v|%[1]s|%[1]d|%[1]x|%#[1]X|%[1]q|%5[1]v|%-5[1]s|%05[1]d|%+[1]d|%+[1]v|%[1]b|%#[1]v"
	if got, want := fmt.Sprintf(format, id), `255|255|255|ff|0XFF|"255"|  255|255  |00255|+255|255|11111111|RowID(255)`; got != want {
		t.Errorf("fmt prints %s, want %s", got, want)
	}
	if got, want := fmt.Sprintf("%v|%[1]d|%v|%v", RowID{}, []RowID{id}, (*RowID)(nil)), "|-1|[255]|<nil>"; got != want {
		t.Errorf("fmt prints %s, want %s", got, want)
	}

	var log strings.Builder
	handlers := slog.NewMultiHandler(slog.NewTextHandler(&log, nil), slog.NewJSONHandler(&log, nil))
	slog.New(handlers).Info("m", "id", id, "parent", (*RowID)(nil))
	for _, want := range []string{`id=255 parent=<nil>`, `"id":"255","parent":null`} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("slog prints %s, want %s", &log, want)
		}
	}
}

func TestFieldsAndBounds(t *testing.T) {
	line := must(NewLineID(MaxLineIDRegion, 2, 3))
	if line.Int64() != 15<<59|2<<33|3 || line.Region() != 15 || line.Shard() != 2 || line.Seq() != 3 {
		t.Errorf("NewLineID(15, 2, 3) is %d: %d, %d, %d", line, line.Region(), line.Shard(), line.Seq())
	}
	first, last, err := LineIDBounds(15, 2)
	if err != nil || first != must(NewLineID(15, 2, 1)) || last != must(NewLineID(15, 2, MaxLineIDSeq)) {
		t.Errorf("LineIDBounds = %v, %v, %v", first, last, err)
	}
	if _, err := NewLineID(16, 0, 1); fmt.Sprint(err) != "LineID: out of range: region 16 is not between 0 and 15" {
		t.Errorf("NewLineID(16, 0, 1): %v", err)
	}

	at := time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)
	from, to, err := EventIDBounds(at, at.Add(time.Second))
	if err != nil || from != must(NewEventID(at, 0, 0)) || to != must(NewEventID(at.Add(time.Second), MaxEventIDNode, MaxEventIDSeq)) {
		t.Errorf("EventIDBounds = %v, %v, %v", from, to, err)
	}
}

func TestNextFillAndReserveShareOneSequence(t *testing.T) {
	g := must(ResumeLineIDGenerator(1, 2, must(NewLineID(1, 2, 10))))
	got := make([]LineID, 20)
	if err := g.Fill(got); err != nil {
		t.Fatal(err)
	}
	block := must(g.Reserve(3))
	copied := *g // a copy must not repeat the original's IDs
	got = append(slices.AppendSeq(got, block.All()), must(copied.Next()), must(g.Next()))
	for i, id := range got {
		if want := must(NewLineID(1, 2, int64(11+i))); id != want {
			t.Errorf("ID %d is %v, want %v", i, id, want)
		}
	}
	for id := range block.All() {
		if id != block.At(0) || block.Len() != 3 {
			t.Errorf("the block of %d starts at %v, and All at %v", block.Len(), block.At(0), id)
		}
		break
	}
}

func TestZeroGeneratorsIssueNothing(t *testing.T) {
	row, rowErr := new(RowIDGenerator).Next()
	event, eventErr := new(EventIDGenerator).Next()
	block, blockErr := new(RowIDGenerator).Reserve(1)
	if !row.IsZero() || !event.IsZero() || block.Len() != 0 {
		t.Errorf("they issue %v, %v and %v", row, event, block)
	}
	for _, err := range []error{rowErr, eventErr, blockErr, new(RowIDGenerator).Fill(nil), new(EventIDGenerator).Fill(nil)} {
		if !errors.Is(err, runtime.ErrUnset) {
			t.Errorf("got %v, want ErrUnset", err)
		}
	}
}
