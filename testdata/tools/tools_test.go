// Package tools tests partid with the programs that users run it from: the go
// command, gopls and golangci-lint. Where the docs give commands, it runs those.
package tools

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const partidModule = "github.com/partid/partid"

var checks = []string{"idreuse", "partbits", "zeroinsert"}

// scratch holds what several tests share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "partid tools-"); err != nil { // users' paths have spaces too
		log.Fatal(err)
	}
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		log.Fatal(err)
	}
}

// shared returns a function that builds a value on first use, for all the tests.
func shared[T any](build func(testing.TB) T) func(testing.TB) T {
	var value *T
	tried := false
	return func(t testing.TB) T {
		t.Helper()
		if !tried {
			tried = true
			value = new(build(t))
		}
		if value == nil {
			t.Fatal("an earlier test failed to build what this one needs")
		}
		return *value
	}
}

// A shell runs commands in a directory.
type shell struct {
	testing.TB
	dir string
	env []string
}

func newShell(t testing.TB, dir string) shell {
	return shell{t, dir, []string{
		"GOWORK=off", "GOFLAGS=-modcacherw",
		"GOPRIVATE=" + filepath.Dir(partidModule),
		// Git reaches only the repositories made here, and ignores the user's settings.
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_GLOBAL=" + os.DevNull,
	}}
}

// with returns s with more environment variables.
func (s shell) with(env ...string) shell {
	s.env = slices.Concat(s.env, env)
	return s
}

// withRemote returns s with git fetching from the repository in dir in place of url.
func (s shell) withRemote(url, dir string) shell {
	return s.with("GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+dir+".insteadOf", "GIT_CONFIG_VALUE_0="+url)
}

func (s shell) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = s.dir
	cmd.Env = append(cmd.Environ(), s.env...)
	return cmd
}

// try runs a script up to its first failure, and returns its output and exit code.
func (s shell) try(script string, args ...string) (string, int) {
	s.Helper()
	cmd := s.command("sh", append([]string{"-ec", script, "sh"}, args...)...)
	out, err := cmd.CombinedOutput()
	if !errors.As(err, new(*exec.ExitError)) {
		must(s, err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// want runs a script that must exit with code, and print a match for each pattern.
func (s shell) want(code int, script string, patterns ...string) string {
	s.Helper()
	out, got := s.try(script)
	if got != code {
		s.Fatalf("%s\nexited with %d, want %d:\n%s", script, got, code, out)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(out) {
			s.Errorf("%s\nprinted no match for %s:\n%s", script, pattern, out)
		}
	}
	return out
}

// run runs a script that must succeed, with args as $1 and on.
func (s shell) run(script string, args ...string) string {
	s.Helper()
	out, code := s.try(script, args...)
	if code != 0 {
		s.Fatalf("%s %q\nexited with %d:\n%s", script, args, code, out)
	}
	return strings.TrimSpace(out)
}

func (s shell) read(name string) string {
	s.Helper()
	text, err := os.ReadFile(filepath.Join(s.dir, name))
	must(s, err)
	return string(text)
}

func (s shell) write(name, text string) {
	s.Helper()
	path := filepath.Join(s.dir, name)
	must(s, os.MkdirAll(filepath.Dir(path), 0o777))
	must(s, os.WriteFile(path, []byte(text), 0o666))
}

func (s shell) edit(name, from, to string) {
	s.Helper()
	s.write(name, replace(s, s.read(name), from, to))
}

// commit makes the directory a git repository, if need be, and commits all of it.
func (s shell) commit() {
	s.Helper()
	s.run("git init -q; git add -A; git -c user.name=test -c user.email=test@example.com commit -qm test")
}

func replace(t testing.TB, text, from, to string) string {
	t.Helper()
	if !strings.Contains(text, from) {
		t.Fatalf("no %q in:\n%s", from, text)
	}
	return strings.Replace(text, from, to, 1)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// docBlock returns the first block of code in a page of the docs that holds text.
func docBlock(t testing.TB, page, text string) string {
	t.Helper()
	blocks := regexp.MustCompile("(?ms)^```\\w*\n(.*?)^```$")
	for _, m := range blocks.FindAllStringSubmatch(newShell(t, "../../docs").read(page), -1) {
		if strings.Contains(m[1], text) {
			return m[1]
		}
	}
	t.Fatalf("docs/%s has no block with %q", page, text)
	return ""
}

// clone returns a git repository that holds the checkout as it is now, tagged v0.1.0.
var clone = shared(func(t testing.TB) string {
	source, target := newShell(t, "../.."), newShell(t, filepath.Join(scratch, "partid"))
	source.run("go mod download")
	// Not the user's own git settings, yet the checkout may belong to another user.
	for name := range strings.SplitSeq(source.run("git -c safe.directory='*' ls-files -z --cached --others --exclude-standard"), "\x00") {
		if info, err := os.Stat(filepath.Join(source.dir, name)); err == nil && info.Mode().IsRegular() {
			target.write(name, source.read(name))
		}
	}
	target.commit()
	target.run("git tag v0.1.0")
	return target.dir
})

// newModule returns a copy of testdata/shop beside the clone. It does not yet require partid.
func newModule(t testing.TB) shell {
	t.Helper()
	s := newShell(t, filepath.Join(filepath.Dir(clone(t)), "shop-"+strings.ReplaceAll(t.Name(), "/", "-")))
	t.Cleanup(func() { must(t, os.RemoveAll(s.dir)) })
	must(t, os.CopyFS(s.dir, os.DirFS("testdata/shop")))
	s.run("go mod init example.com/shop")
	return s
}

// newShop returns a copy of testdata/shop, set up as the docs say, with its code generated.
func newShop(t testing.TB) shell {
	t.Helper()
	s := newModule(t)
	s.run(docBlock(t, "ci.md", "go mod edit"))
	s.run("go generate ./...")
	return s
}

// findings match what the checks say about testdata/shop.
var findings = []string{
	`load\.go:14:\d+: .*may be 0.* clicks\.click_no`,
	`load\.go:19:\d+: .*32`,
	`load\.go:25:\d+: .*OrderID for partition 1`,
}

// repair mends the faults of testdata/shop that the checks find.
func repair(s shell) {
	s.Helper()
	s.edit("ids/ids.go", " -start 0", "")
	s.run("rm ids/rowid_partid.go; go generate ./...")
	s.edit("load/load.go", "order.Int64() >> 32", "order.Partition()")
	s.edit("load/load.go", "NewOrderIDGenerator(1)", "NewOrderIDGenerator(int64(i))")
}
