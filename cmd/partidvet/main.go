// Partidvet reports the ways in which 64-bit IDs lose data: IDs from 0 that
// an insert renumbers, misuse of their bits, and generators that repeat.
//
// It runs on its own, under go vet and under go fix:
//
//	go tool partidvet ./...
//	go vet -vettool=$(go tool -n partidvet) ./...
//	go fix -fixtool=$(go tool -n partidvet) ./...
//
// Run partidvet help CHECK for a check's page, and pass -CHECK=false to switch it off.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"

	"github.com/partid/partid/analyzer"
)

func main() { multichecker.Main(analyzer.All()...) }
