package decode

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

func mustLayout(tb testing.TB, spec layout.Spec) *runtime.Layout {
	l, err := spec.Layout()
	if err != nil {
		tb.Fatal(err)
	}
	l.Type = "ID"
	return l
}

// stream decodes r in the default layout, and returns the IDs printed and the rejections.
func stream(t *testing.T, r io.Reader) (ids, rejections []string, err error) {
	var out strings.Builder
	err = Decoder{
		Layout: mustLayout(t, layout.Spec{}),
		Out:    &out,
		Reject: func(err error) { rejections = append(rejections, err.Error()) },
	}.Stream(r)
	for line := range strings.Lines(out.String()) {
		if id := strings.Fields(line)[0]; id != "id" {
			ids = append(ids, id)
		}
	}
	return ids, rejections, err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("17\r\nx\r\n8589934593\r\n")
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"plain":              "17\nx\n8589934593\n",
		"no last newline":    "17\nx\n8589934593",
		"CRLF":               "17\r\nx\r\n8589934593\r\n",
		"CR":                 "17\rx\r8589934593\r",
		"byte order marks":   "\uFEFF17\nx\n\uFEFF8589934593\n",
		"UTF-16LE":           utf16(unicode.LittleEndian),
		"UTF-16BE":           utf16(unicode.BigEndian),
		"space":              " 17\t\nx\n\u00a08589934593 \n",
		"quotes":             "\"17\"\nx\n'8589934593',\n",
		"Excel text":         "=\"17\"\nx\n'8589934593\n",
		"empty cells":        "17,,\nx\n8589934593;;\n,,\n;;\n\"\"\n",
		"blanks, comments":   "17\nx\n\n# 5\n#\n8589934593\n\n",
		"leading zeros":      "0017\nx\n0000000000008589934593\n",
		"a very long line":   "17\n" + strings.Repeat("1", 3*bufferSize) + "\n8589934593\n",
		"an ID, then filler": "17\n5" + strings.Repeat(" ", bufferSize) + "5\n8589934593\n",
	} {
		t.Run(name, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
				ids, rejections, err := stream(t, r)
				if err != nil || !slices.Equal(ids, []string{"17", "8589934593"}) || len(rejections) != 1 || !strings.HasPrefix(rejections[0], "line 2: ") {
					t.Errorf("printed %q, rejected %q, error %v", ids, rejections, err)
				}
			}
		})
	}
}

func TestRejectionsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"8.58993E+09":          "spreadsheet",
		"8,58993E+09":          "spreadsheet",
		`"9e18"`:               "spreadsheet",
		`"8,589,934,593"`:      "thousands separators",
		"8\u202f589\u202f934":  "thousands separators",
		"8589934593.0":         "float",
		"1,tea":                "several values",
		"1 2":                  "several values",
		",5":                   "several values",
		"1\x007\x00":           "UTF-16",
		"#N/A":                 "decimal digits",
		"########":             "decimal digits",
		"-1":                   "decimal digits",
		"0":                    "-start 0",
		"8589934592":           "-start 0",
		"99999999999999999999": "above 9223372036854775807",
	} {
		ids, rejections, err := stream(t, strings.NewReader(text))
		if err != nil || len(ids) > 0 || len(rejections) != 1 || !strings.Contains(rejections[0], cause) {
			t.Errorf("%q: printed %q, rejected %q, error %v; want a mention of %q", text, ids, rejections, err, cause)
		}
	}
}

func TestAFailedReadPrintsNoPartOfAnID(t *testing.T) {
	broken := errors.New("broken")
	ids, _, err := stream(t, io.MultiReader(strings.NewReader("17\n85899"), iotest.ErrReader(broken)))
	if !errors.Is(err, broken) || !slices.Equal(ids, []string{"17"}) {
		t.Errorf("printed %q, error %v", ids, err)
	}
}

func TestRowsAreNotHeldBack(t *testing.T) {
	input, feed := io.Pipe()
	output, out := io.Pipe()
	done := make(chan error)
	go func() { done <- Decoder{Layout: mustLayout(t, layout.Spec{}), JSON: true, Out: out}.Stream(input) }()

	_, _ = io.WriteString(feed, "8589934593\n")
	var row struct{ ID string }
	if err := json.NewDecoder(output).Decode(&row); err != nil || row.ID != "8589934593" {
		t.Errorf("read %v, %v", row, err)
	}

	// With its output gone, it stops although its input is still open.
	_ = output.Close()
	_, _ = io.WriteString(feed, "17\n")
	if err := <-done; !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error %v", err)
	}
}

// The reference formats with fmt and time, and cuts fields by its own arithmetic.
func TestRowsMatchAPlainReference(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		timeBits, nodeBits := rapid.IntRange(2, 42).Draw(rt, "time"), rapid.IntRange(1, 10).Draw(rt, "node")
		tick := rapid.SampledFrom([]time.Duration{time.Microsecond, 250 * time.Microsecond, time.Millisecond, time.Second}).Draw(rt, "tick")
		l := mustLayout(t, layout.Spec{Bits: fmt.Sprintf("time:%d/node:%d/seq:12", timeBits, nodeBits), Epoch: "1965-03-04T05:06:07.008Z", Tick: tick.String()})
		id := rapid.Int64Range(1, l.Max()).Draw(rt, "id")

		format := "2006-01-02T15:04:05.000000Z"
		if tick >= time.Millisecond {
			format = "2006-01-02T15:04:05.000Z"
		}
		moment := time.UnixMicro(l.EpochMilli*1000 + id>>(12+nodeBits)*tick.Microseconds()).UTC().Format(format)
		node, seq := id>>12%(1<<nodeBits), id%4096
		want := fmt.Sprintf(`{"id":"%d","time":"%s","node":%d,"seq":%d}`+"\n", id, moment, node, seq)
		if got := string(jsonLines(l).appendRow(nil, id)); got != want {
			rt.Errorf("got %swant %s", got, want)
		}
		f := table(l)
		row := string(f.appendRow(nil, id))
		if !slices.Equal(strings.Fields(row), strings.Fields(fmt.Sprintln(id, moment, node, seq))) || len(row) != len(f.header) {
			rt.Errorf("got\n%s%swant the values of %s", f.header, row, want)
		}
	})
}

func FuzzStream(f *testing.F) {
	for _, seed := range []string{"1\r\n2", "\xff\xfe1\x00\n\x00", "=\"5\";\n# x", "8.58993E+09"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		ids, rejections, err := stream(t, bytes.NewReader(data))
		slowIDs, slowRejections, slowErr := stream(t, iotest.OneByteReader(bytes.NewReader(data)))
		if err != nil || slowErr != nil || !slices.Equal(ids, slowIDs) || !slices.Equal(rejections, slowRejections) {
			t.Errorf("at once: %q %q %v\nbyte by byte: %q %q %v", ids, rejections, err, slowIDs, slowRejections, slowErr)
		}
		for _, id := range ids {
			if !bytes.Contains(bytes.ReplaceAll(data, []byte{0}, nil), []byte(id)) {
				t.Errorf("printed %s, which is not in the input", id)
			}
		}
	})
}

func BenchmarkStream(b *testing.B) {
	const count = 1 << 20
	random := rand.New(rand.NewPCG(1, 2))
	var input []byte
	for range count {
		input = fmt.Appendln(input, random.Int64()>>random.IntN(30)|1)
	}
	for _, preset := range []string{"spark", "twitter"} {
		for _, asJSON := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/json=%t", preset, asJSON), func(b *testing.B) {
				d := Decoder{mustLayout(b, layout.Spec{Preset: preset}), asJSON, io.Discard, func(err error) { b.Fatal(err) }}
				for b.Loop() {
					if err := d.Stream(bytes.NewReader(input)); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.N*count)/b.Elapsed().Seconds()/1e6, "million-IDs/s")
			})
		}
	}
}
