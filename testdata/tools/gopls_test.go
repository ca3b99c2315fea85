package tools

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// partid returns the path of the command, built in the clone.
var partid = shared(func(t testing.TB) string {
	path := filepath.Join(scratch, "bin", "partid")
	newShell(t, clone(t)).run(`go build -o "$1" ./cmd/partid`, path)
	return path
})

// patchedGopls returns the path of what partid gopls builds.
var patchedGopls = shared(func(t testing.TB) string {
	path := filepath.Join(scratch, "bin", "gopls")
	newShell(t, scratch).run(`"$1" gopls -o "$2"`, partid(t), path)
	return path
})

// newHome returns a shell whose directory has the user's own gopls in bin, and temporary files in tmp.
func newHome(t *testing.T) shell {
	s := newShell(t, t.TempDir())
	s.write("bin/gopls", "the user's own")
	s.run("mkdir tmp")
	return s.with("PARTID="+partid(t), "GOBIN="+filepath.Join(s.dir, "bin"), "TMPDIR="+filepath.Join(s.dir, "tmp"))
}

// wantOnly checks that the user's own gopls is intact, and what else is there.
func wantOnly(s shell, files string) {
	s.Helper()
	if got := strings.Join(strings.Fields(s.run("find bin tmp | sort")), " "); got != files || s.read("bin/gopls") != "the user's own" {
		s.Errorf("left %s, want %s with the same bin/gopls", got, files)
	}
}

func TestGoplsCommand(t *testing.T) {
	s := newHome(t)
	// What a user may have set for their own project must not reach this build.
	s.write("go.work", "go 1.27")
	out := s.with("GOWORK=", "GOOS=windows", "GOFLAGS=-mod=vendor").want(0, `"$PARTID" gopls`, "building gopls v")
	wantOnly(s, "bin bin/gopls bin/gopls-partid tmp")
	if want := docBlock(t, "editors.md", "VS Code"); !strings.HasSuffix(out, strings.ReplaceAll(want, "/home/you/go", s.dir)) {
		t.Errorf("printed\n%s\nbut the docs show\n%s", out, want)
	}
	s.want(0, `"$PARTID" gopls -o bin/gopls; bin/gopls version`, `gopls v0\.25\.0\n$`)
}

func TestGoplsFailures(t *testing.T) {
	s := newHome(t)
	offline(s).want(1, `"$PARTID" gopls -o bin/gopls -version v0.999.0`, `cannot fetch gopls; check -version`)
	s.want(1, `"$PARTID" gopls -o bin/gopls/gopls`, `not a directory`)
	s.run("mkfifo pipe")
	s.want(1, `"$PARTID" gopls -o pipe`, `not a regular file`)
	s.want(2, `"$PARTID" gopls bin/gopls`, `name the output with -o`)

	checkout := newShell(t, clone(t))
	checkout.write("analyzer/broken.go", "package analyzer\n\nvar _ = missing\n")
	t.Cleanup(func() { checkout.run("rm analyzer/broken.go") })
	s.want(1, `"$PARTID" gopls -o bin/gopls`, `broken\.go:3:9: undefined: missing`)
	wantOnly(s, "bin bin/gopls tmp")
}

func TestGoplsInterrupted(t *testing.T) {
	s := newHome(t)
	cmd := s.with("GOCACHE="+t.TempDir()).command(partid(t), "gopls", "-o", "bin/gopls")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	must(t, cmd.Start())
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	// With an empty cache, the whole build is still to come when its first package starts.
	for started := []string(nil); started == nil; {
		select {
		case err := <-done:
			t.Fatalf("it ended early with %v:\n%s", err, &stderr)
		case <-time.After(10 * time.Millisecond):
			started, _ = filepath.Glob(filepath.Join(s.dir, "tmp/*/go-build*/b*"))
		}
	}
	must(t, cmd.Process.Signal(os.Interrupt))
	if err := <-done; err == nil || !strings.HasSuffix(stderr.String(), "interrupted\n") {
		t.Errorf("got %v and:\n%s", err, &stderr)
	}
	wantOnly(s, "bin bin/gopls tmp")
}
