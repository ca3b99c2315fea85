package gen_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/partid/partid/gen"
)

func ExampleGenerate() {
	dir, err := os.MkdirTemp("", "shop")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	must(0, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com/shop"), 0o600))
	must(0, os.WriteFile(filepath.Join(dir, "shop.go"), []byte("package shop"), 0o600))

	output := filepath.Join(dir, "ids.go")
	must(0, gen.Generate(gen.Config{
		Types:  []string{"LineID"},
		Layout: gen.Layout{Bits: "region:5/shard:26/seq:33"},
		Output: output,
	}))

	for line := range strings.Lines(string(must(os.ReadFile(output)))) {
		if strings.HasPrefix(line, "func New") {
			fmt.Println(strings.TrimSuffix(line, " {\n"))
		}
	}
	// Output:
	// func NewLineID(region, shard, seq int64) (id LineID, err error)
	// func NewLineIDGenerator(region, shard int64) (*LineIDGenerator, error)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
