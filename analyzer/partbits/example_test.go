package partbits_test

import (
	"fmt"

	"github.com/partid/partid/analyzer/partbits"
)

// To run this check alone, pass it to singlechecker.Main. Each report links to its page.
func Example() {
	fmt.Println(partbits.Analyzer.URL)
	// Output: https://github.com/partid/partid/blob/main/docs/partbits.md
}
