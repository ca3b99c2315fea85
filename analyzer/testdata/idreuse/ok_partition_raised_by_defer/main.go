// The deferred call moves the field on after each use.
package main

import (
	"fmt"
	"os"

	"example.com/fixtures/ids"
)

type loader struct{ part int64 }

func (l *loader) advance() { l.part++ }

func (l *loader) file(n int) ([]ids.OrderID, error) {
	defer l.advance()
	g, err := ids.NewOrderIDGenerator(l.part)
	if err != nil {
		return nil, err
	}
	out := make([]ids.OrderID, n)
	return out, g.Fill(out)
}

func main() {
	l := &loader{part: 1}
	for range os.Args {
		fmt.Println(l.file(3))
	}
}
