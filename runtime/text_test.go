package runtime_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

var fuzzLayouts = []*runtime.Layout{
	newLayout(layout.Spec{}),
	newLayout(layout.Spec{Preset: "spark"}),
	newLayout(layout.Spec{Bits: "4/4"}),
	newLayout(layout.Spec{Preset: "sonyflake"}),
}

// untouched is what a decoder's destination holds beforehand.
const untouched runtime.Word = 77

func checkDecoded(t *testing.T, l *runtime.Layout, input any, decode func(*runtime.Word) error, want int64, wantErr error) {
	t.Helper()
	w := untouched
	err := decode(&w)
	if wantErr != nil {
		want = untouched.Int64(l.Offset())
	}
	if got := w.Int64(l.Offset()); got != want || !errors.Is(err, wantErr) || err != nil && len(err.Error()) > 250 {
		t.Errorf("%v: %q gives %d, %v; want %d, %v", l, input, got, err, want, wantErr)
	}
}

func checkText(t *testing.T, s string) {
	t.Helper()
	for _, l := range fuzzLayouts {
		want, wantErr := referenceParse(l, s)
		checkDecoded(t, l, s, func(w *runtime.Word) error { return runtime.Scan(l, w, s) }, want, wantErr)
		checkDecoded(t, l, s, func(w *runtime.Word) error { return runtime.Scan(l, w, []byte(s)) }, want, wantErr)
		if w, err := l.Parse(s); !errors.Is(err, wantErr) || err == nil && w.Int64(l.Offset()) != want {
			t.Errorf("%v: Parse(%q) = %d, %v; want %d, %v", l, s, w, err, want, wantErr)
		}
		if s == "" {
			want, wantErr = -1, nil
		}
		checkDecoded(t, l, s, func(w *runtime.Word) error { return runtime.DecodeText(l, w, []byte(s)) }, want, wantErr)
	}
}

func TestEveryByteAtEveryPlace(t *testing.T) {
	for n := 1; n <= 21; n++ {
		for i := range n {
			for b := range 256 {
				s := []byte("123456789012345678901"[:n])
				s[i] = byte(b)
				checkText(t, string(s))
			}
		}
	}
}

func TestDecimalMatchesStrconv(t *testing.T) {
	check := func(t interface{ Errorf(string, ...any) }, v int64) {
		want := strconv.FormatInt(v, 10)
		// Appending must leave alone both what is there and the room past the result.
		room := []byte(strings.Repeat("#", 48))
		got := runtime.AppendText(room[:1], v)
		if runtime.String(v) != want || string(got) != "#"+want || strings.Trim(string(room), "#") != want ||
			string(runtime.AppendText(nil, v)) != want || fuzzLayouts[1].MustParse(want).Int64(1) != v {
			t.Errorf("%d is written as %q and %q, in %q", v, runtime.String(v), got, room)
		}
	}
	for power := int64(1); power <= 1e18 && power > 0; power *= 10 {
		for _, v := range []int64{power - 1, power, power + 1} {
			check(t, v)
		}
	}
	for v := range int64(10_000) { // every group of four digits, in every place
		check(t, v*1_0001_0001_0001)
		check(t, v%922*1e16+v)
	}
	check(t, math.MaxInt64)
	rapid.Check(t, func(t *rapid.T) { check(t, rapid.Int64Min(0).Draw(t, "v")) })
}

func FuzzText(f *testing.F) {
	for _, s := range []string{
		"", "0", "1", "-1", "+1", " 1", "1\n", "1_000", "0x10", "１", "8589934592", "8.58993E+09", "00000000000000000000001",
		"9223372036854775807", "9223372036854775808", "18446744073709551617", "92233720368547758081",
	} {
		f.Add(s)
	}
	f.Fuzz(checkText)
}

func FuzzJSON(f *testing.F) {
	for _, s := range []string{`1`, `"1"`, `""`, `"`, `null`, `"null"`, `1.0`, `1e3`, `-0`, `"\u0031"`, `"\u0031\/"`, `[1]`, `true`} {
		f.Add([]byte(s))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, l := range fuzzLayouts {
			decode := func(w *runtime.Word) error { return runtime.DecodeJSON(l, w, data) }
			if !json.Valid(data) || len(bytes.TrimSpace(data)) != len(data) {
				_ = decode(new(runtime.Word)) // no JSON decoder passes this on, so it only must not panic
				continue
			}
			s := string(data)
			isString := data[0] == '"' && json.Unmarshal(data, &s) == nil
			want, wantErr := referenceParse(l, s)
			switch {
			case s == "":
				want, wantErr = -1, nil
			case s == "null" && !isString:
				want, wantErr = untouched.Int64(l.Offset()), nil
			}
			checkDecoded(t, l, data, decode, want, wantErr)
		}
	})
}

func FuzzBinary(f *testing.F) {
	for _, s := range []string{"", "\x01", "\x00\x00\x00\x00\x00\x00\x00\x00", "\x00\x00\x00\x02\x00\x00\x00\x01", "\xff\xff\xff\xff\xff\xff\xff\xff"} {
		f.Add([]byte(s))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, l := range fuzzLayouts {
			want, wantErr := int64(-1), error(nil)
			if len(data) == 8 {
				if want = int64(binary.BigEndian.Uint64(data)); !referenceValid(l, want) {
					wantErr = runtime.ErrRange
				}
				checkDecoded(t, l, data, func(w *runtime.Word) error { return runtime.Scan(l, w, want) }, want, wantErr)
			} else if len(data) > 0 {
				wantErr = runtime.ErrSyntax
			}
			checkDecoded(t, l, data, func(w *runtime.Word) error { return runtime.DecodeBinary(l, w, data) }, want, wantErr)
			if got := runtime.AppendBinary(nil, want); wantErr == nil && !bytes.Equal(got, data) {
				t.Errorf("%x is written back as %x", data, got)
			}
		}
	})
}
