package memo

import (
	"sync"
)

type Map[K comparable, V any] struct {
	mu sync.Mutex
	m  map[K]V
}

func (c *Map[K, V]) Get(k K, build func() (V, error)) (V, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if v, ok := c.m[k]; ok {
		return v, nil
	}
	v, err := build()
	if err != nil {
		return v, err
	}
	if c.m == nil {
		c.m = map[K]V{}
	}
	c.m[k] = v
	return v, nil
}
