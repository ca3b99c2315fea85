package claim_test

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/partid/partid/internal/layout"
	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime"
	"github.com/partid/partid/runtime/claim"
	"github.com/partid/partid/testdata/db/dbtest"
)

const (
	processes     = 32
	childVariable = "PARTID_CLAIM_CHILD"
)

// A childConfig tells a copy of the test binary to claim and issue until it is killed.
type childConfig struct {
	dbtest.Database
	MaxConns int
	Skew     time.Duration
}

func TestMain(m *testing.M) {
	if text := os.Getenv(childVariable); text != "" {
		var c childConfig
		if err := json.Unmarshal([]byte(text), &c); err != nil {
			panic(err)
		}
		go c.run()
		_, _ = io.Copy(io.Discard, os.Stdin) // ends with the parent
		return
	}
	os.Exit(m.Run())
}

// events has long ticks and few IDs in each, so that two generators with one
// worker would at once give the same ID.
var events, _ = layout.Spec{Bits: "time:40/node:10/seq:1", Epoch: "2020-01-01", Tick: "50ms"}.Layout()

// skewedClaimer serves a generator whose epoch was moved, which is the same to
// it as a clock that was moved the other way.
type skewedClaimer struct{ runtime.Claimer }

func (c skewedClaimer) ClaimWindow(ctx context.Context, pool runtime.Pool, held runtime.Window, now int64) (runtime.Window, error) {
	pool.Layout = events
	return c.Claimer.ClaimWindow(ctx, pool, held, now)
}

// run prints a line for each ID and each error.
func (c childConfig) run() {
	ctx := context.Background()
	db, err := sql.Open(c.Driver, c.DSN)
	if err != nil {
		panic(err)
	}
	db.SetMaxOpenConns(c.MaxConns)
	forever := func(name string, issue func(*claim.Store) error) {
		for {
			store, err := claim.Open(ctx, db, dialects[c.Kind], name, claim.Window(2*time.Second))
			if err == nil {
				err = issue(store)
			}
			fmt.Printf("error %q\n", err)
			time.Sleep(200 * time.Millisecond)
		}
	}
	go forever("orders", func(store *claim.Store) error {
		for {
			gen, err := ids.ClaimOrderIDGenerator(ctx, store)
			if err != nil {
				return err
			}
			id, err := gen.Next()
			if err != nil {
				return err
			}
			fmt.Println("order", id)
			time.Sleep(rand.N(500 * time.Millisecond))
		}
	})
	forever("events", func(store *claim.Store) error {
		l := *events
		l.Type = "EventID"
		l.EpochMilli -= c.Skew.Milliseconds()
		gen, err := l.ClaimTicker(ctx, skewedClaimer{store})
		if err != nil {
			return err
		}
		for {
			if id, err := gen.Next(); err != nil {
				fmt.Printf("error %q\n", err)
				time.Sleep(200 * time.Millisecond)
			} else {
				fmt.Println("event", id)
			}
		}
	})
}

// A ledger counts the lines that the children print.
type ledger struct {
	sync.Mutex
	seen   map[string]bool // IDs
	errors map[string]int
	counts map[string]int // by the first word
}

func (l *ledger) add(t *testing.T, line string) {
	l.Lock()
	defer l.Unlock()
	word, rest, _ := strings.Cut(line, " ")
	l.counts[word]++
	switch {
	case word == "error":
		l.errors[rest]++
	case l.seen[line]:
		t.Errorf("%s was issued twice", line)
	case word != "order" && word != "event" || rest == "" || rest == "0":
		t.Errorf("a child printed %q", line)
	}
	l.seen[line] = true
}

// awaitProgress returns once more IDs of both kinds have come, so that a slow
// machine does as much as a fast one.
func (l *ledger) awaitProgress(t *testing.T) {
	t.Helper()
	count := func(word string) int {
		l.Lock()
		defer l.Unlock()
		return l.counts[word]
	}
	deadline := time.Now().Add(5 * time.Minute)
	for word, want := range map[string]int{"order": count("order") + 100, "event": count("event") + 2000} {
		for count(word) < want {
			if time.Sleep(50 * time.Millisecond); time.Now().After(deadline) {
				l.Lock()
				defer l.Unlock()
				t.Fatalf("no progress: %v, with the errors %v", l.counts, l.errors)
			}
		}
	}
}

// runChild runs a child for its lifetime or until ctx is done, and kills it with SIGKILL.
func runChild(ctx context.Context, t *testing.T, c childConfig, lifetime time.Duration, l *ledger) {
	config, _ := json.Marshal(c)
	var stderr bytes.Buffer
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), childVariable+"="+string(config)), &stderr
	_, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Error(err)
		return
	}
	ctx, cancel := context.WithTimeout(ctx, lifetime)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		l.add(t, lines.Text())
	}
	_ = cmd.Wait()
	if status, _ := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGKILL {
		t.Errorf("a child ended by itself: %v\n%s", cmd.ProcessState, &stderr)
	}
}

// cutConnections has the server close the connections of all the children.
func cutConnections(t *testing.T, d dbtest.Database) {
	t.Helper()
	db := d.Open(t)
	defer db.Close()
	db.SetMaxOpenConns(1)
	switch {
	case d.Kind == dbtest.PostgreSQL:
		dbtest.Exec(t, db, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()")
	case d.Kind.SpeaksMySQL():
		for id := range dbtest.Map[int64, string](t, db, "SELECT id, user FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()") {
			_, _ = db.ExecContext(t.Context(), fmt.Sprint("KILL ", id)) // it may have gone already
		}
	}
}

func TestChaos(t *testing.T) {
	// A process gets a new skew each time it starts, so its clock also steps back.
	skews := []time.Duration{0, 0, 0, time.Second, -time.Second, -3 * time.Second, time.Hour, -time.Hour}
	for _, kind := range dbtest.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			server := dbtest.Start(t, kind)
			d := server.NewDatabase(t)
			l := &ledger{seen: map[string]bool{}, errors: map[string]int{}, counts: map[string]int{}}

			ctx, cancel := context.WithCancel(t.Context())
			var wg sync.WaitGroup
			var kills atomic.Int64
			stop := func() { cancel(); wg.Wait() }
			defer stop()
			for i := range processes {
				random := rand.New(rand.NewPCG(1, uint64(i)))
				wg.Go(func() {
					for ctx.Err() == nil {
						c := childConfig{Database: d.With(settings(kind)[i%4]), MaxConns: i / 4 % 2, Skew: skews[random.IntN(len(skews))]}
						runChild(ctx, t, c, time.Duration(random.Int64N(int64(5*time.Second))), l)
						kills.Add(1)
					}
				})
			}
			for range 3 {
				l.awaitProgress(t)
				for range 10 {
					cutConnections(t, d)
					time.Sleep(100 * time.Millisecond)
				}
				l.awaitProgress(t)
				server.Restart(t)
			}
			l.awaitProgress(t)
			stop()

			t.Logf("%d processes killed; lines: %v", kills.Load(), l.counts)
			if kind != dbtest.SQLite && l.counts["error"] == 0 {
				t.Error("the faults caused no error")
			}
		})
	}
}
