package runtime_test

import (
	"errors"
	"fmt"
	"log"

	ids "github.com/partid/partid/internal/testids"
	"github.com/partid/partid/runtime"
)

// The errors of a generated type, here OrderID, match this package's.
func Example() {
	_, err := ids.ParseOrderID("8589934592")
	fmt.Println(errors.Is(err, runtime.ErrRange), err)

	_, last, err := ids.OrderIDBounds(0)
	if err != nil {
		log.Fatal(err)
	}
	gen, err := ids.ResumeOrderIDGenerator(0, last)
	if err != nil {
		log.Fatal(err)
	}
	_, err = gen.Next()
	fmt.Println(errors.Is(err, runtime.ErrExhausted), err)
	// Output:
	// true OrderID: out of range: 8589934592 has seq 0, and this type's seq starts at 1
	// true OrderID: exhausted: the partition ends at 8589934591; make a generator for another
}
