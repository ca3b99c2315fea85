package layout

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A Marked is a type declaration with a marker.
type Marked struct {
	Type   string
	Line   int // of the marker
	Layout *Layout
	Err    error // why Layout is nil
}

// Scan returns the marked types of a generated file. It goes by lines, so it
// also reads a file that no longer parses, such as one with a merge conflict.
func Scan(src []byte) []Marked {
	if !bytes.Contains(src, []byte(markerPrefix)) {
		return nil
	}
	var found []Marked
	named := 0 // found[named:] still wait for their declaration
	for i, line := range strings.Split(string(src), "\n") {
		if l, err := ParseMarker(line); l != nil || err != nil {
			found = append(found, Marked{Line: i + 1, Layout: l, Err: err})
		} else if words := strings.Fields(line); len(words) > 1 && words[0] == "type" {
			for ; named < len(found); named++ {
				m := &found[named]
				if m.Type = words[1]; m.Layout != nil {
					m.Layout.Type = m.Type
				}
			}
		}
	}
	return found[:named]
}

// Find returns the layout of the generated type with the given name in the
// package in dir.
func Find(dir, name string) (*Layout, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var others []string
	for _, entry := range entries {
		if entry.IsDir() || filepath.Ext(entry.Name()) != ".go" || strings.ContainsAny(entry.Name()[:1], "._") {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		src, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, m := range Scan(src) {
			switch {
			case m.Type != name:
				others = append(others, m.Type)
			case m.Err != nil:
				return nil, fmt.Errorf("%s:%d: %w", path, m.Line, m.Err)
			default:
				return m.Layout, nil
			}
		}
	}
	if len(others) == 0 {
		return nil, fmt.Errorf("directory %s has no generated ID types; name the package that has %s, or run go generate", dir, name)
	}
	return nil, fmt.Errorf("directory %s has no generated type %s; it has %s", dir, name, strings.Join(others, ", "))
}
