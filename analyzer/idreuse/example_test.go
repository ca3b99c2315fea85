package idreuse_test

import (
	"fmt"

	"github.com/partid/partid/analyzer/idreuse"
)

// To run this check alone, pass it to singlechecker.Main. Each report links to its page.
func Example() {
	fmt.Println(idreuse.Analyzer.URL)
	// Output: https://github.com/partid/partid/blob/main/docs/idreuse.md
}
