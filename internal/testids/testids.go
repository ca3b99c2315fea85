// Package testids holds generated types for tests and examples. Its generated
// files are the generator's golden files: after a change to package gen, run go
// generate here and read the difference.
package testids

//go:generate go run ../../cmd/partid gen -type OrderID,UserID
//go:generate go run ../../cmd/partid gen -type RowID -preset spark
//go:generate go run ../../cmd/partid gen -type LineID -bits region:5/shard:26/seq:33
//go:generate go run ../../cmd/partid gen -type EventID -bits time:41/node:10/seq:12 -epoch 2026-01-01
//go:generate go run ../../cmd/partid gen -type flakeID -preset sonyflake
