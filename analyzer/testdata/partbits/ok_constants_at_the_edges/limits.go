// Passes constants at the very ends of their fields' ranges.
package limits

import "example.com/fixtures/ids"

func FirstRow() (ids.RowID, error) { return ids.NewRowID(0, 0) }

func FirstOrder(partition int64) (ids.OrderID, error) { return ids.NewOrderID(partition, 1) }

func LastOrder() (ids.OrderID, error) { return ids.NewOrderID(1<<30-1, ids.MaxOrderIDSeq) }

func BatchGenerator() (*ids.EventIDGenerator, error) { return ids.NewEventIDGenerator(1023) }
