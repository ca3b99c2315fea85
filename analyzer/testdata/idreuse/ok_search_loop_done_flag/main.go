// The loop's condition ends it after the one match.
package main

import (
	"fmt"
	"log"
	"os"

	"example.com/fixtures/ids"
)

func main() {
	done := false
	for i := 1; i < len(os.Args) && !done; i++ {
		if os.Args[i] == "--sample" {
			g, err := ids.NewOrderIDGenerator(1)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(g.Next())
			done = true
		}
	}
}
