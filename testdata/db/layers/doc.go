// Package layers tests generated IDs in Go's data layers, on real databases.
//
// Each layer is an adapter in a file of its own, and a row in the table in
// layers_test.go. The uses that no type can make safe are in pitfalls_test.go,
// and vet_test.go checks that partidvet reports them.
package layers

//go:generate go run github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1 generate -f sqlc/sqlc.yaml
//go:generate go tool ent generate ./ent/schema
