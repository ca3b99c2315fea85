// Package helpers works on plain numbers, and knows no layout.
package helpers

import "example.com/fixtures/ids"

func Split(v int64) (int64, int64) { return v >> 33, v & (1<<33 - 1) }

func Halves(v int64) (uint32, uint32) { return uint32(v >> 32), uint32(v) }

func High(v int64) uint32 { return uint32(v >> 32) }

func Low(v int64) uint32 { return uint32(v) }

func Above(v int64, bits uint) int64 { return v >> bits }

func Bucket(v int64, n int) int { return int(v % int64(n)) }

func Pack(high, low int64) int64 { return high<<33 | low }

func Mix(v uint64) uint64 {
	v = (v ^ v>>33) * 0xff51afd7ed558ccd
	return v ^ v>>33
}

type Message struct{ Order int64 }

func Wrap(id ids.OrderID) Message { return Message{Order: id.Int64()} }
