// Two atomics of one wrapper type: one holds the last ID, the other a count for a float gauge.
package atomicpairofgauges

import (
	"sync/atomic"

	"example.com/fixtures/ids"
)

type cell struct{ v atomic.Int64 }

func (c *cell) set(v int64) { c.v.Store(v) }
func (c *cell) get() int64  { return c.v.Load() }

type Progress struct{ last, rows cell }

func (p *Progress) Saw(id ids.OrderID) {
	p.last.set(id.Int64())
	p.rows.set(p.rows.get() + 1)
}

func (p *Progress) Gauge() float64 { return float64(p.rows.get()) }

func (p *Progress) Cursor() (ids.OrderID, error) { return ids.OrderIDFromInt64(p.last.get()) }
