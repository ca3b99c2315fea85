// Package shop holds the generated types that the real-database tests store. It is
// not named ids, because code from ent has variables of that name.
package shop

// OrderID starts at 0, which makes it the hardest key for a data layer: 0 is a
// real ID, and the number inside the struct is not the ID.
//go:generate go tool partid gen -type OrderID -start 0

//go:generate go tool partid gen -type CustomerID
