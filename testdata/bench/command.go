package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// commandRows builds partid and stringer into a directory that cleanUp removes.
// Both are timed with the build cache warm, which is stringer's best case.
func commandRows() (rows []row, cleanUp func()) {
	temp := must(os.MkdirTemp("", "partid-bench-"))
	run(".", "go", "build", "-o", temp, "tool")
	partid, stringer := filepath.Join(temp, "partid"), filepath.Join(temp, "stringer")

	generators := func(operation, dir string, target float64) row {
		generate := func(tool string, args ...string) loop {
			return func(n int) {
				for range n {
					run(dir, tool, append(args, "-output", "timed.go")...)
					check(os.Remove(filepath.Join(dir, "timed.go")))
				}
			}
		}
		return row{
			operation: operation, length: veryLong, target: target,
			ours:   generate(partid, "gen", "-type", "OrderID"),
			others: map[string]loop{"stringer": generate(stringer, "-type", "Color")},
		}
	}
	command := func(args ...string) loop {
		return func(n int) {
			for range n {
				run(temp, partid, args...)
			}
		}
	}
	return []row{
		generators("`partid gen`, heavy imports", "heavy", 2),
		generators("`partid gen`, 10 lines", writePackage(filepath.Join(temp, "small"), 0), 0),
		generators("`partid gen`, 100,000 lines", writePackage(filepath.Join(temp, "large"), 200), 0),
		{operation: "`partid sql`", length: long, ours: command("sql"), others: map[string]loop{"`partid version`": command("version")}},
	}, func() { check(os.RemoveAll(temp)) }
}

// writePackage makes dir a module with no imports, and adds files of 500 lines.
func writePackage(dir string, files int) string {
	check(os.Mkdir(dir, 0o700))
	write := func(name, text string) { check(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
	write("go.mod", "module example.com/p\n\ngo 1.27\n")
	write("color.go", "package p\n\n// A Color gives stringer something to do.\ntype Color int\n\n// The colors.\nconst (\n\tRed Color = iota\n\tGreen\n)\n")
	for file := range files {
		var src strings.Builder
		for i := range 100 {
			fmt.Fprintf(&src, "\n// f%d_%d adds.\nfunc f%[1]d_%[2]d(a, b int) int {\n\treturn a + b*%[2]d\n}\n", file, i)
		}
		write(fmt.Sprintf("f%d.go", file), "package p\n"+src.String())
	}
	return dir
}

func run(dir, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%s: %v\n%s", program, err, out))
	}
}
