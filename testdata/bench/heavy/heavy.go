// Package heavy has large imports, for timing generators on.
package heavy

import (
	"database/sql"
	"net/http"

	"golang.org/x/tools/go/ssa"
)

// A Color gives stringer something to do.
type Color int

// The colors.
const (
	Red Color = iota
	Green
)

// A Server uses the imports.
type Server struct {
	DB      *sql.DB
	Handler http.Handler
	Program *ssa.Program
}
