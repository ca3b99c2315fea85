package layout

import (
	"errors"
	"fmt"
	"strings"
)

const markerPrefix = "//partid:layout"

// Marker returns the line that states l in the doc comment of a generated type:
//
//	//partid:layout bits=partition:31/seq:33 start=1
//	//partid:layout bits=time:41/node:10/seq:12 epoch=2026-01-01T00:00:00Z tick=1ms
//
// Two layouts are the same exactly when their markers are.
func Marker(l *Layout) string { return markerPrefix + " " + l.String() }

// ParseMarker returns the layout that a comment line states, with no type
// name. It returns nil and no error for a line that is not a marker.
func ParseMarker(line string) (*Layout, error) {
	words := strings.Fields(line)
	if len(words) == 0 || words[0] != markerPrefix {
		return nil, nil
	}
	var s Spec
	settings := map[string]*string{"bits": &s.Bits, "start": &s.Start, "epoch": &s.Epoch, "tick": &s.Tick}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		setting, ok := settings[key]
		if !ok {
			return nil, fmt.Errorf("marker has the unknown setting %.40q; if a newer partid wrote it, upgrade", key)
		}
		if *setting != "" || value == "" {
			return nil, fmt.Errorf("marker needs exactly one value for %s", key)
		}
		*setting = value
	}
	// Defaults do not apply: a marker cut short must not pass for another layout.
	if s.Bits == "" || s.Start == "" && s.Tick == "" {
		return nil, errors.New("marker is incomplete: it needs bits and start, or bits, epoch and tick")
	}
	l, err := s.Layout()
	if err != nil {
		return nil, fmt.Errorf("marker: %w", err)
	}
	return l, nil
}
