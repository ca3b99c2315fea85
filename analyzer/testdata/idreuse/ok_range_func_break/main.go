// The body of the iterator loop makes one generator and leaves.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/fixtures/ids"
)

func main() {
	for word := range strings.SplitSeq(os.Getenv("ROLES"), ",") {
		if word != "writer" {
			continue
		}
		g, err := ids.NewOrderIDGenerator(2)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(g.Next())
		break
	}
}
