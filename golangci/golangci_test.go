package golangci_test

import (
	"fmt"
	"log"

	"github.com/golangci/plugin-module-register/register"

	_ "github.com/partid/partid/golangci"
)

// This is what golangci-lint does with the settings in .golangci.yml.
func Example() {
	newPlugin, err := register.GetPlugin("partid")
	if err != nil {
		log.Fatal(err)
	}
	plugin, err := newPlugin(map[string]any{"disable": []string{"idreuse"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plugin.BuildAnalyzers())

	_, err = newPlugin(map[string]any{"disable": []string{"zero-insert"}})
	fmt.Println(err)
	// Output:
	// [zeroinsert partbits] <nil>
	// cannot disable "zero-insert": the checks are [idreuse partbits zeroinsert]
}
