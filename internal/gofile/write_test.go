package gofile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWrite(t *testing.T) {
	src := Header("gen") + "\n\npackage p\n"
	for name, c := range map[string]struct {
		before            string
		replaced, refused bool
	}{
		"up to date":          {before: src},
		"as Windows saves it": {before: "\ufeff" + strings.ReplaceAll(src, "\n", "\r\n")},
		"stale":               {before: src + "var x int\n", replaced: true},
		"under a licence":     {before: "// Copyright\n\n" + src, replaced: true},
		"hand-written":        {before: "package p\n", refused: true},
		"of another command":  {before: Header("schema") + "\n\npackage p\n", refused: true},
		"quoting the header":  {before: "package p\n" + src, refused: true},
	} {
		path, then := filepath.Join(t.TempDir(), "p.go"), time.Unix(1e9, 0)
		if err := os.WriteFile(path, []byte(c.before), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, then, then); err != nil {
			t.Fatal(err)
		}
		err := Write(path, "gen", []byte(src))
		after, _ := os.ReadFile(path)
		info, _ := os.Stat(path)
		if (err != nil) != c.refused || info.ModTime().Equal(then) == c.replaced || c.replaced && string(after) != src {
			t.Errorf("a file that is %s: got %v, and %q of %v", name, err, after, info.ModTime())
		}
	}
}
