package analyzer_test

import (
	"fmt"
	"strings"

	"github.com/partid/partid/analyzer"
)

// To build a vet tool with checks of your own too, pass these and yours to multichecker.Main.
func ExampleAll() {
	for _, check := range analyzer.All() {
		summary, _, _ := strings.Cut(check.Doc, "\n")
		fmt.Printf("%s: %s\n", check.Name, summary)
	}
	// Output:
	// zeroinsert: report IDs that start at 0 and reach an insert that would renumber the 0
	// partbits: report code that cuts, builds, narrows or counts IDs against their layout
	// idreuse: report generators that issue the same IDs twice
}
