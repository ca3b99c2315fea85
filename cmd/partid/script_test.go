package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the files that scripts compare output with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"partid": main})
}

// TestScript runs the journeys in testdata/script. A script has partid and go
// on its PATH, and the checkout in $CHECKOUT. The command "gomod" makes the
// current directory a module, example.com/m, that has partid as a tool.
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
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"gomod": gomod},
		Setup: func(env *testscript.Env) error {
			env.Setenv("CHECKOUT", checkout)
			for i, value := range strings.Split(string(values), "\n")[:len(inherited)] {
				env.Setenv(inherited[i], value)
			}
			return nil
		},
	})
}

// gomod starts from the checkout's own go.mod and go.sum, so nothing has to be resolved.
func gomod(ts *testscript.TestScript, _ bool, _ []string) {
	const module = "github.com/partid/partid"
	checkout := ts.Getenv("CHECKOUT")
	for _, name := range []string{"go.mod", "go.sum"} {
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(ts.ReadFile(filepath.Join(checkout, name))), 0o600))
	}
	ts.Check(ts.Exec("go", "mod", "edit", "-module=example.com/m",
		"-require="+module+"@v0.0.0", "-replace="+module+"="+checkout, "-tool="+module+"/cmd/partid"))
}
