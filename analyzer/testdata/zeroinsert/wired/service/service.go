// Package service declares the interface that it needs, and imports no implementation.
package service

type Store interface {
	Put(id int, name string) error
}

type Seeder struct{ store Store }

func New(store Store) *Seeder { return &Seeder{store: store} }

func (s *Seeder) FromZero(names []string) {
	for i, name := range names {
		s.store.Put(i, name)
	}
}

func (s *Seeder) FromOne(names []string) {
	for i, name := range names {
		s.store.Put(i+1, name)
	}
}

func (s *Seeder) SkippingZero(names []string) {
	for i, name := range names {
		if i > 0 {
			s.store.Put(i, name)
		}
	}
}
