// Package seq numbers things, and knows nothing of databases.
package seq

import "iter"

type Sequence struct{ next int64 }

func (s *Sequence) Next() int64 {
	s.next++
	return s.next - 1
}

func Numbered[T any](values []T) iter.Seq2[int64, T] {
	return func(yield func(int64, T) bool) {
		for i, v := range values {
			if !yield(int64(i), v) {
				return
			}
		}
	}
}
