package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// commandRows builds partid and stringer into a directory that cleanUp removes.
// Both are timed with the build cache warm, which is stringer's best case.
func commandRows() (rows []row, cleanUp func()) {
	dir := must(os.MkdirTemp("", "partid-bench-"))
	run("go", "build", "-o", dir, "tool")
	generate := func(tool string, args ...string) loop {
		return func(n int) {
			for range n {
				run(filepath.Join(dir, tool), args...)
				check(os.Remove(output))
			}
		}
	}
	return []row{{
		operation: "`partid gen`, heavy imports", long: true, target: 2,
		ours:   generate("partid", "gen", "-type", "OrderID", "-output", output),
		others: map[string]loop{"stringer": generate("stringer", "-type", "Color", "-output", output, "./heavy")},
	}}, func() { check(os.RemoveAll(dir)) }
}

const output = "heavy/timed.go"

func run(program string, args ...string) {
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%s: %v\n%s", program, err, out))
	}
}
