// Samples events by the low bits of their seq on purpose, and says so.
package sampling

import "example.com/fixtures/ids"

func Traced(id ids.EventID) bool {
	//partid:ignore partbits the first event of each millisecond is what we want
	return id.Int64()%64 == 0
}
