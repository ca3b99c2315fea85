package layers

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The advised declarations get no report, in this package or in what sqlc and ent generated.
func TestPartidvetReportsOnlyThePitfalls(t *testing.T) {
	want := map[string]string{ // the check that reports each function
		"insertUnsetWithBun":                  "idreuse",
		"insertUnsetWithXorm":                 "idreuse",
		"(Customer) Fields":                   "idreuse",
		"TestGORMIgnoresABareSliceOfUnsetIDs": "partbits",
		"TestGORMNeverIgnoresAnID":            "partbits",
		"TestBunMakesATextColumn":             "partbits",
		"TestXormMakesATextColumn":            "partbits",
	}
	// OrderID starts at 0 on purpose.
	cmd := exec.CommandContext(t.Context(), "go", "tool", "partidvet", "-zeroinsert=false", "-json", "./...")
	cmd.Stderr = t.Output()
	output, err := cmd.Output()
	must(t, err)
	var packages map[string]map[string][]struct{ Posn string }
	must(t, json.Unmarshal(output, &packages))
	got := map[string]string{}
	for _, checks := range packages {
		for check, reports := range checks {
			for _, report := range reports {
				got[functionAt(t, report.Posn)] = check
			}
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("reported %v\nwant %v\n%s", got, want, output)
	}
}

var (
	position     = regexp.MustCompile(`^(.*):(\d+):\d+$`)
	functionName = regexp.MustCompile(`(?m)^func ((?:\(.*?\) )?\w+)`)
)

// functionAt returns the name of the last function that starts at or before FILE:LINE:COLUMN.
func functionAt(t *testing.T, place string) string {
	parts := position.FindStringSubmatch(place)
	text, err := os.ReadFile(parts[1])
	must(t, err)
	line, err := strconv.Atoi(parts[2])
	must(t, err)
	names := functionName.FindAllStringSubmatch(strings.Join(strings.Split(string(text), "\n")[:line], "\n"), -1)
	if names == nil {
		return place
	}
	return names[len(names)-1][1]
}
