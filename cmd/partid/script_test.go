package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the files that scripts compare output with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"partid": main})
}

// TestScript runs the journeys in testdata/script. A script has partid and go
// on its PATH, the checkout in $CHECKOUT, and the commands below.
func TestScript(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	// Scripts share the caches, and need no module that the checkout does not.
	inherited := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GONOSUMDB", "GOSUMDB", "GOTOOLCHAIN"}
	values, err := exec.CommandContext(t.Context(), "go", append([]string{"env"}, inherited...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join(checkout, "testdata", "script"),
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		UpdateScripts:       *update,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"gomod": gomod, "blocks": blocks, "windows": windows},
		Setup: func(env *testscript.Env) error {
			env.Setenv("CHECKOUT", checkout)
			for i, value := range strings.Split(string(values), "\n")[:len(inherited)] {
				env.Setenv(inherited[i], value)
			}
			return nil
		},
	})
}

// gomod makes the current directory a module, example.com/m, that has partid as a
// tool. It starts from the checkout's go.mod and go.sum, so nothing has to be resolved.
func gomod(ts *testscript.TestScript, _ bool, _ []string) {
	const module = "github.com/partid/partid"
	checkout := ts.Getenv("CHECKOUT")
	for _, name := range []string{"go.mod", "go.sum"} {
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(ts.ReadFile(filepath.Join(checkout, name))), 0o600))
	}
	ts.Check(ts.Exec("go", "mod", "edit", "-module=example.com/m",
		"-require="+module+"@v0.0.0", "-replace="+module+"="+checkout, "-tool="+module+"/cmd/partid"))
}

var fenced = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```")

// blocks writes the code blocks of a Markdown page to files named by language and order: go1, go2, text1.
func blocks(ts *testscript.TestScript, _ bool, args []string) {
	count := map[string]int{}
	for _, m := range fenced.FindAllStringSubmatch(ts.ReadFile(args[0]), -1) {
		count[m[1]]++
		ts.Check(os.WriteFile(ts.MkAbs(fmt.Sprint(m[1], count[m[1]])), []byte(m[2]), 0o600))
	}
}

// windows gives a file a byte order mark and CRLF line ends.
func windows(ts *testscript.TestScript, _ bool, args []string) {
	text := "\ufeff" + strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}
