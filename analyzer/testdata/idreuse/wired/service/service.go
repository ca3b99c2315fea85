package service

import "example.com/fixtures/ids"

type Orders struct{ Gen *ids.OrderIDGenerator }

func (o *Orders) Place() (string, error) {
	id, err := o.Gen.Next()
	return id.String(), err
}

type Events struct{ gen *ids.EventIDGenerator }

func (e *Events) Start() (err error) {
	e.gen, err = ids.NewEventIDGenerator(1)
	return err
}

type Receipts struct{}

func (Receipts) Place() (string, error) {
	gen, _ := ids.NewEventIDGenerator(2)
	id, err := gen.Next()
	return id.String(), err
}
