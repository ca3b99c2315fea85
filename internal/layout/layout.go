// Package layout reads layouts from text: from the flags that the commands
// share, and from the marker comment of a generated type. What a layout means,
// in shifts and ranges, is the business of package runtime.
package layout

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/partid/partid/runtime"
)

// A Layout says how a type's IDs are packed.
type Layout = runtime.Layout

// A Field is a run of bits in an ID.
type Field = runtime.Field

// A Spec is a layout as the flags of the same names give it. An empty string
// is a flag not given, so the zero Spec is the default layout.
type Spec struct {
	Bits   string // such as "31/33" or "time:41/node:10/seq:12"
	Start  string // "0" or "1"
	Epoch  string // a date, an RFC 3339 time, or Unix milliseconds
	Tick   string // such as "10ms"
	Preset string // such as "twitter"
}

var presets = map[string]Spec{
	"spark":     {Bits: "31/33", Start: "0"},
	"twitter":   {Bits: "time:41/datacenter:5/worker:5/seq:12", Epoch: "1288834974657"},
	"discord":   {Bits: "time:42/worker:5/process:5/seq:12", Epoch: "2015-01-01"},
	"sonyflake": {Bits: "time:39/seq:8/machine:16", Epoch: "2014-09-01", Tick: "10ms"},
	"instagram": {Bits: "time:41/shard:13/seq:10", Epoch: "1314220021721"},
}

func presetNames() string { return strings.Join(slices.Sorted(maps.Keys(presets)), ", ") }

// Flags declares the layout flags, and returns the Spec that parsing them fills in.
func Flags(flags *flag.FlagSet) *Spec {
	s := new(Spec)
	declare := func(value *string, name, usage string) {
		flags.Func(name, usage, func(text string) error {
			if *value = text; text == "" { // most likely an unset shell variable
				return errors.New("it is empty")
			}
			return nil
		})
	}
	declare(&s.Bits, "bits", "`fields` from high to low, as in region:5/shard:26/seq:33 or time:41/node:10/seq:12\n(default 31/33, short for partition:31/seq:33)")
	declare(&s.Start, "start", "first `seq` of a counter layout: 1, or 0 to match Spark bit for bit (default 1)")
	declare(&s.Epoch, "epoch", "`time` at which the time field is 0: a date in UTC, an RFC 3339 time, or Unix milliseconds")
	declare(&s.Tick, "tick", "`duration` of one step of the time field (default 1ms)")
	declare(&s.Preset, "preset", "`name` of a known layout: "+presetNames())
	return s
}

// Layout checks s and returns the layout that it gives, with no type name.
func (s Spec) Layout() (*Layout, error) {
	if s.Preset != "" {
		return s.presetLayout()
	}
	fields, err := parseBits(cmp.Or(s.Bits, "31/33"))
	if err != nil {
		return nil, fmt.Errorf("-bits %.80q: %w", s.Bits, err)
	}
	if fields[0].Name == runtime.TimeField {
		return s.timeLayout(fields)
	}
	if s.Epoch != "" || s.Tick != "" {
		return nil, errors.New("-epoch and -tick need a time field; drop them, or use one as in -bits time:41/node:10/seq:12")
	}
	switch s.Start {
	case "", "1":
		return &Layout{Fields: fields, Start: 1}, nil
	case "0":
		return &Layout{Fields: fields}, nil
	}
	return nil, fmt.Errorf("-start %.40q: use 1, or 0 to match Spark bit for bit", s.Start)
}

// presetLayout allows other flags as long as they change nothing.
func (s Spec) presetLayout() (*Layout, error) {
	p, ok := presets[s.Preset]
	if !ok {
		return nil, fmt.Errorf("unknown -preset %.40q; use one of %s", s.Preset, presetNames())
	}
	want, err := p.Layout()
	if err != nil {
		return nil, err
	}
	got, err := Spec{
		Bits:  cmp.Or(s.Bits, p.Bits),
		Start: cmp.Or(s.Start, p.Start),
		Epoch: cmp.Or(s.Epoch, p.Epoch),
		Tick:  cmp.Or(s.Tick, p.Tick),
	}.Layout()
	if err != nil || got.String() != want.String() {
		return nil, fmt.Errorf("the other flags contradict -preset %s (%s); drop them or the preset", s.Preset, want)
	}
	return want, nil
}

func (s Spec) timeLayout(fields []Field) (*Layout, error) {
	if s.Start != "" {
		return nil, errors.New("-start is for counter layouts; drop it, since a time layout's seq counts from 0")
	}
	epoch, err := parseEpoch(s.Epoch)
	if err != nil {
		return nil, err
	}
	tick, err := time.ParseDuration(cmp.Or(s.Tick, "1ms"))
	if err != nil || tick <= 0 || tick%time.Microsecond != 0 {
		return nil, fmt.Errorf("-tick %.40q: use a positive duration in whole microseconds, such as 1ms or 10ms", s.Tick)
	}
	// The runtime counts in int64 microseconds, from an epoch as late as the year 9999.
	const maxSpan = math.MaxInt64 / 10 * 9
	if fields[0].Max() >= maxSpan/tick.Microseconds() {
		return nil, fmt.Errorf("%d bits of time in ticks of %s last over 260,000 years; use fewer bits or a shorter -tick", fields[0].Bits, tick)
	}
	return &Layout{Fields: fields, EpochMilli: epoch.UnixMilli(), Tick: tick}, nil
}

// Twelve or thirteen digits cannot be mistaken for a year, a date or Unix seconds.
var unixMilli = regexp.MustCompile(`^[1-9][0-9]{11,12}$`)

func parseEpoch(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, errors.New("a time field needs -epoch; give a date before the first ID, as in -epoch 2026-01-01")
	}
	if unixMilli.MatchString(text) {
		ms, err := strconv.ParseInt(text, 10, 64)
		return time.UnixMilli(ms), err
	}
	for _, format := range []string{time.DateOnly, time.RFC3339} {
		t, err := time.Parse(format, text)
		if year := t.UTC().Year(); err == nil && year > 1 && year <= 9999 && t.Nanosecond()%1e6 == 0 {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("-epoch %.40q: use a date (2026-01-01), an RFC 3339 time in whole milliseconds (2026-01-01T00:00:00Z) or Unix milliseconds", text)
}
