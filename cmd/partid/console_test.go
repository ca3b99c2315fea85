package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var consoleBlock = regexp.MustCompile("(?ms)^```console\n\\$ (partid [^\n]*)\n(.*?)^```")

// TestDocumentedOutput runs each "$ partid" command in these pages, and compares what it prints.
func TestDocumentedOutput(t *testing.T) {
	for _, page := range []string{"decode.md", "spark.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		blocks := consoleBlock.FindAllStringSubmatch(string(text), -1)
		if want := strings.Count(string(text), "\n$ "); len(blocks) != want || want == 0 {
			t.Errorf("%s: found %d of %d commands; give each a console block of its own", page, len(blocks), want)
		}
		for _, block := range blocks {
			words := strings.Fields(block[1])
			// TestMain has put partid on PATH. A failure shows in the output.
			got, _ := exec.CommandContext(t.Context(), words[0], words[1:]...).CombinedOutput()
			if string(got) != block[2] {
				t.Errorf("%s: %s prints\n%s", page, block[1], got)
			}
		}
	}
}
