package testids

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func readVectors(t *testing.T, name string, want int) [][]string {
	t.Helper()
	rows := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile("testdata/" + name))))).ReadAll())[1:]
	if len(rows) != want {
		t.Fatalf("%s has %d rows, want %d", name, len(rows), want)
	}
	return rows
}

func TestGeneratorsMatchSpark(t *testing.T) {
	var (
		rows   *RowIDGenerator
		orders *OrderIDGenerator
	)
	for _, v := range readVectors(t, "spark.csv", 623) {
		partition, index := must(strconv.ParseInt(v[1], 10, 64)), must(strconv.ParseInt(v[2], 10, 64))
		if index == 0 {
			rows, orders = must(NewRowIDGenerator(partition)), must(NewOrderIDGenerator(partition))
		}
		if id := must(rows.Next()); id.String() != v[3] || id.Partition() != partition || id.Seq() != index {
			t.Errorf("%v: -start 0 gives %v, partition %d, seq %d", v, id, id.Partition(), id.Seq())
		}
		if id := must(orders.Next()); id.String() != v[4] || id.Partition() != partition || id.Seq() != index+1 {
			t.Errorf("%v: the default gives %v, partition %d, seq %d", v, id, id.Partition(), id.Seq())
		}
	}
}

func TestPresetsDecodePublishedIDs(t *testing.T) {
	for _, v := range readVectors(t, "snowflake.csv", 5) {
		// The flags beside the preset must agree with it.
		l := must(layout.Spec{Preset: v[0], Bits: v[1], Epoch: v[2], Tick: v[3]}.Layout())
		id, at := must(l.Parse(v[4])).Int64(l.Offset()), must(time.Parse(time.RFC3339, v[5]))
		var fields []string
		var values []int64
		for _, f := range l.Fields[1:] {
			fields, values = append(fields, fmt.Sprintf("%s=%d", f.Name, f.Of(id))), append(values, f.Of(id))
		}
		if got := l.TimeOf(l.Fields[0].Of(id)); !got.Equal(at) || strings.Join(fields, " ") != v[6] {
			t.Errorf("%v decodes to %v %v", v, got, fields)
		}
		if got := must(l.NewAt(at, values...)); got != runtime.Word(id) {
			t.Errorf("%v is rebuilt as %d", v, got)
		}
	}

	id, at := mustParseFlakeID("838861161"), time.Date(2014, 9, 1, 0, 0, 0, 5e8, time.UTC)
	if !id.Time().Equal(at) || id.Seq() != 0 || id.Machine() != 361 || id != must(newFlakeID(at, 0, 361)) {
		t.Errorf("the sonyflake type decodes %v to %v, seq %d, machine %d", id, id.Time(), id.Seq(), id.Machine())
	}
}
