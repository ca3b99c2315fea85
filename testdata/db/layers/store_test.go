package layers

import (
	"reflect"

	"github.com/partid/partid/testdata/db/shop"
)

// An order is a row of the orders table. Each layer's model has these fields, with its own tags.
type order struct {
	ID         shop.OrderID
	CustomerID *shop.CustomerID
	Note       string
}

// A store is the orders table as one layer's users work with it. M is the layer's model.
type store[M any] struct {
	migrate   func() error    // nil if the layer makes no tables
	insert    func(*M) error  // leaves in M what the layer says that it stored
	insertAll func([]M) error // the same, in one statement; nil if the layer has no such call
	get       func(shop.OrderID) (M, error)
	list      func([]shop.OrderID) ([]M, error)
	update    func(M) error
	remove    func([]shop.OrderID) error
}

// plain hides the model, so that one suite serves every layer.
func (s store[M]) plain() store[order] {
	p := store[order]{
		migrate: s.migrate,
		insert: func(o *order) error {
			model := convert[M](*o)
			err := s.insert(&model)
			*o = convert[order](model)
			return err
		},
		get: func(id shop.OrderID) (order, error) {
			model, err := s.get(id)
			return convert[order](model), err
		},
		list: func(wanted []shop.OrderID) ([]order, error) {
			models, err := s.list(wanted)
			return convertAll[order](models), err
		},
		update: func(o order) error { return s.update(convert[M](o)) },
		remove: s.remove,
	}
	if s.insertAll != nil {
		p.insertAll = func(orders []order) error {
			models := convertAll[M](orders)
			err := s.insertAll(models)
			copy(orders, convertAll[order](models))
			return err
		}
	}
	return p
}

// convert is To(from) for structs that differ only in their tags, which no constraint can express.
func convert[To any](from any) To {
	return reflect.ValueOf(from).Convert(reflect.TypeFor[To]()).Interface().(To)
}

func convertAll[To, From any](from []From) []To {
	to := make([]To, len(from))
	for i := range from {
		to[i] = convert[To](from[i])
	}
	return to
}
