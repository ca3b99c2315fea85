package dbtest

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestCommitsSurviveAKill(t *testing.T) {
	for _, kind := range Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			server := Start(t, kind)
			database := server.NewDatabase(t)
			db := database.Open(t)
			Exec(t, db, "CREATE TABLE pairs (k INT, v INT)")
			Exec(t, db, kind.Rebind("INSERT INTO pairs VALUES (?, ?)"), 1, 2)
			Exec(t, server.NewDatabase(t).Open(t), "CREATE TABLE pairs (other INT)")

			server.Kill(t)
			if err := database.Open(t).PingContext(t.Context()); err == nil && kind != SQLite {
				t.Error("the killed server answers")
			}
			server.Restart(t)
			if got := Map[int, int](t, database.Open(t), "SELECT k, v FROM pairs"); !maps.Equal(got, map[int]int{1: 2}) {
				t.Errorf("after a restart the table holds %v", got)
			}
		})
	}
}

func TestServerGoesWithAKilledTestBinary(t *testing.T) {
	const childVariable = "DBTEST_CHILD"
	if os.Getenv(childVariable) != "" {
		fmt.Println(Start(t, MariaDB).dir)
		_, _ = io.Copy(io.Discard, os.Stdin) // wait to be killed
		return
	}

	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childVariable+"=1")
	stdin, err := child.StdinPipe()
	must(t, err)
	defer stdin.Close()
	stdout, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	dir := strings.TrimSpace(line)
	p := describe(t, MariaDB, dir)
	db := Database{Driver: p.driver, DSN: p.dsn("")}.Open(t)
	must(t, db.PingContext(t.Context()))

	must(t, child.Process.Kill())
	_ = child.Wait()
	for _, err := os.Stat(dir); err == nil; _, err = os.Stat(dir) {
		time.Sleep(20 * time.Millisecond) // go test's timeout ends the wait
	}
	// The pool's open connection needs no socket file, so only a dead server fails this.
	if db.PingContext(t.Context()) == nil {
		t.Error("the server outlived the test binary")
	}
}
