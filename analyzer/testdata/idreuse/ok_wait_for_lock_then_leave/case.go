// The loop waits for leadership, makes one generator and ends.
package waitforlockthenleave

import (
	"time"

	"example.com/fixtures/ids"
)

func Lead(partition int64, acquire func() bool, work func(*ids.OrderIDGenerator)) error {
	for done := false; !done; {
		if !acquire() {
			time.Sleep(time.Second)
			continue
		}
		g, err := ids.NewOrderIDGenerator(partition)
		if err != nil {
			return err
		}
		work(g)
		done = true
	}
	return nil
}
