// The loop runs twice, and each round takes another branch with another constant.
package main

import (
	"fmt"
	"log"

	"example.com/fixtures/ids"
)

func main() {
	for _, stream := range []string{"live", "replay"} {
		p := int64(1)
		if stream == "replay" {
			p = 2
		}
		g, err := ids.NewOrderIDGenerator(p)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(g.Next())
	}
}
