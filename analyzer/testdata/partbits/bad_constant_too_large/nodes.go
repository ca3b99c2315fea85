// Gives the batch job node 1024. EventID's node has 10 bits and ends at 1023.
package nodes

import "example.com/fixtures/ids"

const batchNode = 1024

func BatchGenerator() (*ids.EventIDGenerator, error) {
	return ids.NewEventIDGenerator(batchNode) // want `1024 is outside the range of EventID's node \(bits 12-21\), 0 to 1023, so this call always fails`
}
