package dbtest

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// A Server is a running database server, or for SQLite a directory of files.
// NewDatabase is safe for concurrent use; Kill and Restart are not.
type Server struct {
	kind      Kind
	product   product
	dir       string
	databases atomic.Int64

	janitor     *exec.Cmd
	janitorPipe io.WriteCloser
	process     *process // nil while none runs
}

type process struct {
	cmd    *exec.Cmd
	output bytes.Buffer  // read only after exited
	exited chan struct{} // closed once cmd has been waited for
}

// janitorScript reads the server's current process number, or an empty line for none,
// until its input closes. Then it ends that process and removes the directory. The
// kernel closes the input even when the test binary panics, times out or is killed.
const janitorScript = `
while read -r line; do pid=$line; done
if [ -n "$pid" ]; then
	kill -s "$1" "$pid"
	for _ in $(seq 100); do kill -0 "$pid" && sleep 0.05; done
fi
rm -rf "$2"`

// nobody is the user that PostgreSQL runs as under root, which it refuses to be.
const nobody = 65534

// startTimeout is far above the few seconds that a start takes, to allow for a busy machine.
const startTimeout = 5 * time.Minute

// Start starts a server for this test alone, and removes it when the test ends.
func Start(t testing.TB, kind Kind) *Server {
	t.Helper()
	s := launch(t, kind)
	t.Cleanup(func() {
		_ = s.janitorPipe.Close()
		if err := s.janitor.Wait(); err != nil {
			t.Errorf("removing %s: %v", s.dir, err)
		}
	})
	return s
}

func launch(t testing.TB, kind Kind) *Server {
	t.Helper()
	//nolint:usetesting // a socket's path must be short, and a shared server outlives its first test
	dir, err := os.MkdirTemp("", "partid-db-")
	must(t, err)
	s := &Server{kind: kind, dir: dir}
	defer func() {
		if s.janitor == nil {
			_ = os.RemoveAll(dir)
		}
	}()
	s.product = describe(t, kind, dir)

	s.janitor = exec.Command("sh", "-c", janitorScript, "janitor", s.product.stopSignal, dir)
	s.janitor.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of Ctrl-C
	s.janitorPipe, err = s.janitor.StdinPipe()
	must(t, err)
	must(t, s.janitor.Start())
	if kind == SQLite {
		return s
	}

	s.spawn(t, s.product.initialize)
	if p := s.reap(t); !p.cmd.ProcessState.Success() {
		t.Fatalf("%s: %s\n%s", p.cmd, p.cmd.ProcessState, &p.output)
	}
	s.Restart(t)
	return s
}

// NewDatabase makes an empty database.
func (s *Server) NewDatabase(t testing.TB) Database {
	t.Helper()
	name := fmt.Sprint("test", s.databases.Add(1))
	if s.kind != SQLite {
		must(t, s.administer(t.Context(), "CREATE DATABASE "+name))
	}
	return Database{Kind: s.kind, Driver: s.product.driver, DSN: s.product.dsn(name)}
}

// Kill ends the server with SIGKILL. SQLite has no server, so there it does nothing.
func (s *Server) Kill(t testing.TB) {
	t.Helper()
	if s.process != nil {
		must(t, s.process.cmd.Process.Kill())
		s.reap(t)
	}
}

// Restart kills the server if it is running, starts it on the same files and
// socket, and returns once it answers.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	if s.kind == SQLite {
		return
	}
	s.Kill(t)
	ctx, cancel := context.WithTimeout(t.Context(), startTimeout)
	defer cancel()
	s.spawn(t, s.product.serve)
	for {
		err := s.administer(ctx, "SELECT 1")
		if err == nil {
			return
		}
		select {
		case <-ctx.Done():
			t.Fatalf("%s does not answer: %v", s.kind, err)
		case <-s.process.exited:
			p := s.reap(t)
			// PostgreSQL does not start until the last of a killed server's children has noticed.
			if !bytes.Contains(p.output.Bytes(), []byte("is still in use")) {
				t.Fatalf("%s: %s\n%s", p.cmd, p.cmd.ProcessState, &p.output)
			}
			s.spawn(t, s.product.serve)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func (s *Server) administer(ctx context.Context, statement string) error {
	db, err := sql.Open(s.product.driver, s.product.dsn(s.product.adminDatabase))
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, statement)
	return err
}

func (s *Server) spawn(t testing.TB, line []string) {
	t.Helper()
	p := &process{cmd: exec.Command(line[0], line[1:]...), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = s.dir, &p.output, &p.output
	p.cmd.WaitDelay = time.Second // a killed server's children may hold its output open
	if s.kind == PostgreSQL && os.Geteuid() == 0 {
		must(t, os.Chown(s.dir, nobody, nobody))
		p.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	must(t, p.cmd.Start())
	_, err := fmt.Fprintln(s.janitorPipe, p.cmd.Process.Pid)
	must(t, err)
	go func() {
		_ = p.cmd.Wait() // callers read ProcessState
		close(p.exited)
	}()
	s.process = p
}

// reap waits for the process to end, and tells the janitor, since its number may be reused.
func (s *Server) reap(t testing.TB) *process {
	t.Helper()
	p := s.process
	<-p.exited
	s.process = nil
	_, err := fmt.Fprintln(s.janitorPipe)
	must(t, err)
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
