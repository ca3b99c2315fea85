// Gives the web and phone channels a generator each, both for partition 3. Their orders share IDs.
package shop

import "example.com/fixtures/ids"

const storePartition = 3

type Shop struct {
	Web, Phone *ids.OrderIDGenerator
}

func Open() (*Shop, error) {
	web, err := ids.NewOrderIDGenerator(storePartition)
	if err != nil {
		return nil, err
	}
	phone, err := ids.NewOrderIDGenerator(3) // want `this is a second generator of OrderID for partition 3, so both issue the same IDs; share one, or give each its own`
	if err != nil {
		return nil, err
	}
	return &Shop{Web: web, Phone: phone}, nil
}
