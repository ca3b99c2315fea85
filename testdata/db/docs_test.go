// Package db holds the tests that need real databases, data layers or Spark.
package db

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var codeBlock = regexp.MustCompile("(?ms)^```(?:go|python|sql|yaml)\n(.*?)^```")

func TestDocsQuoteTestedCode(t *testing.T) {
	var sources strings.Builder
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources.WriteString(unindent(read(t, path)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"data-layers.md", "spark.md"} {
		blocks := codeBlock.FindAllStringSubmatch(read(t, filepath.Join("../../docs", page)), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no code", page)
		}
		for _, block := range blocks {
			if !strings.Contains(sources.String(), unindent(block[1])) {
				t.Errorf("%s has code that no test here has:\n%s", page, block[1])
			}
		}
	}
}

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

func unindent(text string) string { return indentation.ReplaceAllString(text, "") }

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
