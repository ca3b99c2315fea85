package docs_test

import (
	"fmt"
	"strings"

	"github.com/partid/partid/docs"
)

func ExampleHelp() {
	summary, _, _ := strings.Cut(docs.Help("idreuse"), "\n")
	fmt.Println(summary)
	// Output: report generators that issue the same IDs twice
}
