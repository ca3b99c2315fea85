package zeroinsert_test

import (
	"fmt"

	"github.com/partid/partid/analyzer/zeroinsert"
)

// To run this check alone, pass it to singlechecker.Main. Each report links to its page.
func Example() {
	fmt.Println(zeroinsert.Analyzer.URL)
	// Output: https://github.com/partid/partid/blob/main/docs/zeroinsert.md
}
