// Package zerobug checks what partidvet says of the examples.
package zerobug

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

func TestOnlyTheFaultyLoaderIsReported(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "tool", "partidvet", "../...").CombinedOutput()
	// Related information is indented.
	reports := regexp.MustCompile(`(?m)^\S+\.go:\d+:\d+: \S.*`).FindAll(output, -1)
	want := regexp.MustCompile(`faulty.load\.go:.*AUTO_INCREMENT.*`)
	if err == nil || len(reports) != 1 || !want.Match(reports[0]) {
		t.Fatalf("want one report that matches %s; got %v:\n%s", want, err, output)
	}
	readme, err := os.ReadFile("../../README.md")
	if report := want.Find(reports[0]); err != nil || !bytes.Contains(readme, report) {
		t.Errorf("the README does not show %s: %v", report, err)
	}
}
