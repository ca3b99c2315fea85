package layout

import (
	"flag"
	"io"
	"reflect"
	"strings"
	"testing"
)

func fromFlags(line string) (*Layout, error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	spec := Flags(flags)
	if err := flags.Parse(strings.Fields(line)); err != nil {
		return nil, err
	}
	return spec.Layout()
}

// These texts stand in users' generated files and claim tables, and must never change.
func TestFlags(t *testing.T) {
	for line, want := range map[string]string{
		"":                                   "bits=partition:31/seq:33 start=1",
		"-bits 016/37 -start 0":              "bits=partition:16/seq:37 start=0",
		"-bits region:5/shard_id:26/seq:33":  "bits=region:5/shard_id:26/seq:33 start=1",
		"-preset spark":                      "bits=partition:31/seq:33 start=0",
		"-preset spark -bits 31/33 -start 0": "bits=partition:31/seq:33 start=0",
		"-preset twitter":                    "bits=time:41/datacenter:5/worker:5/seq:12 epoch=2010-11-04T01:42:54.657Z tick=1ms",
		"-preset discord -tick 1000us":       "bits=time:42/worker:5/process:5/seq:12 epoch=2015-01-01T00:00:00Z tick=1ms",
		"-preset sonyflake":                  "bits=time:39/seq:8/machine:16 epoch=2014-09-01T00:00:00Z tick=10ms",
		"-preset instagram":                  "bits=time:41/shard:13/seq:10 epoch=2011-08-24T21:07:01.721Z tick=1ms",

		"-bits time:50/n:1/seq:1 -epoch 2026-01-01T02:00:00+02:00 -tick 100µs": "bits=time:50/n:1/seq:1 epoch=2026-01-01T00:00:00Z tick=100us",
	} {
		if l, err := fromFlags(line); err != nil || Marker(l) != "//partid:layout "+want {
			t.Errorf("%q gives %v, %v; want %s", line, l, err, want)
		}
	}
}

func TestBadFlags(t *testing.T) {
	const timed = "-bits time:41/node:10/seq:12 "
	for line, want := range map[string]string{
		"-bits=":                                   "it is empty",
		"-bits 32/33":                              "add up to 65; take 1 away",
		"-bits 0/33":                               "partition has width 0",
		"-bits 1/99999999999999999999":             "seq has width 9999",
		"-bits 1/63":                               "only the sign bit",
		"-bits 5/26/33":                            `"5" is not NAME:WIDTH`,
		"-bits a:1/seq:2/":                         `"" is not NAME:WIDTH`,
		"-bits a:-1/seq:2":                         "is not NAME:WIDTH",
		"-bits a:5/b:5":                            "no seq field",
		"-bits seq:5/a:5":                          "seq is not the lowest",
		"-bits seq:5":                              "no partition field",
		"-bits a:5/time:41/seq:5":                  "time is not the highest",
		"-bits a:5/a:5/seq:5":                      "a is repeated",
		"-bits node_id:5/nodeID:5/seq:5":           "nodeID is repeated",
		"-bits value:5/seq:5":                      "clash with Value",
		"-bits is_zero:5/seq:5":                    "clash with IsZero",
		"-bits Time:41/a:5/seq:5":                  "looks like time",
		"-bits " + strings.Repeat("a:1/", 1e5):     "over 1000 bytes",
		"-start 2":                                 "use 1, or 0",
		"-epoch 2026-01-01":                        "need a time field",
		"-tick 1ms":                                "need a time field",
		timed:                                      "needs -epoch",
		timed + "-epoch 20260101":                  "use a date",
		timed + "-epoch 1288834974":                "use a date",
		timed + "-epoch 2026-01-01T00:00:00":       "use a date",
		timed + "-epoch 2026-01-01 -start 1":       "-start is for counter layouts",
		timed + "-epoch 2026-01-01 -tick 0":        "positive duration",
		timed + "-epoch 2026-01-01 -tick 1ns":      "whole microseconds",
		timed + "-epoch 2026-01-01 -tick 1h":       "use fewer bits",
		"-preset snowflake":                        "one of discord, instagram, sonyflake, spark, twitter",
		"-preset spark -start 1":                   "contradict -preset spark",
		"-preset twitter -epoch 2026-01-01":        "contradict -preset twitter",
		timed + "-epoch 2026-01-01T00:00:00.0001Z": "whole milliseconds",
	} {
		if _, err := fromFlags(line); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 250 {
			t.Errorf("%.80q gives %v; want %q", line, err, want)
		}
	}
}

func TestAccessor(t *testing.T) {
	for name, want := range map[string]string{"seq": "Seq", "worker_id": "WorkerID", "dataCenter": "DataCenter", "a__b_": "AB"} {
		if got := Accessor(Field{Name: name}); got != want {
			t.Errorf("field %s has the accessor %s, want %s", name, got, want)
		}
	}
}

// checkAccepted holds any layout that was read to what the runtime relies on.
func checkAccepted(t *testing.T, l *Layout, err error) {
	t.Helper()
	if err != nil && strings.ContainsAny(err.Error(), "\r\n") {
		t.Fatalf("the error %q is not one line", err)
	}
	if l == nil {
		return
	}
	if again, err := ParseMarker(Marker(l)); !reflect.DeepEqual(again, l) {
		t.Fatalf("%+v is read back as %+v, %v", l, again, err)
	}
	var covered int64
	for _, f := range l.Fields {
		if f.Max() < 1 || covered&(f.Max()<<f.Shift) != 0 {
			t.Fatalf("%v: field %s is empty or overlaps another", l, f.Name)
		}
		covered |= f.Max() << f.Shift
	}
	if covered != l.Max() || len(l.Partitions()) == 0 || l.Seq().Bits == 0 || l.IsTime() && !l.End().After(l.TimeOf(0)) {
		t.Fatalf("%v is accepted", l)
	}
}

func FuzzSpec(f *testing.F) {
	f.Add("31/33", "0", "", "", "")
	f.Add("region:5/shard:26/seq:33", "", "", "", "")
	f.Add("time:39/seq:8/machine:16", "", "2014-09-01T00:00:00.5+09:00", "10ms", "")
	f.Add("time:2/a:1/seq:1", "", "9999-12-31", "2562047h", "")
	f.Add("", "", "1288834974657", "", "twitter")
	f.Fuzz(func(t *testing.T, bits, start, epoch, tick, preset string) {
		l, err := Spec{bits, start, epoch, tick, preset}.Layout()
		checkAccepted(t, l, err)
	})
}
