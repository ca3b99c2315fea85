// Makes several generators that cannot clash: they differ in partition or in type, or lie on different paths.
package shop

import "example.com/fixtures/ids"

type Shop struct {
	Web, Phone *ids.OrderIDGenerator
	Users      *ids.UserIDGenerator
}

func Open(phoneOnly bool) (*Shop, error) {
	s := new(Shop)
	var err error
	if s.Users, err = ids.NewUserIDGenerator(3); err != nil {
		return nil, err
	}
	if phoneOnly {
		s.Phone, err = ids.NewOrderIDGenerator(3)
		return s, err
	}
	if s.Web, err = ids.NewOrderIDGenerator(3); err != nil {
		return nil, err
	}
	s.Phone, err = ids.NewOrderIDGenerator(4)
	return s, err
}
