// The closure runs again only after it made no generator.
package main

import (
	"fmt"
	"log"
	"time"

	"example.com/fixtures/ids"
)

func main() {
	var gen *ids.EventIDGenerator
	err := retry(5, func() (err error) {
		gen, err = ids.NewEventIDGenerator(12)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(gen.Next())
}

func retry(n int, f func() error) (err error) {
	for i := 0; i < n; i++ {
		if err = f(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
