package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
)

// Is reports whether t, or every type that the type parameter t may be, is a basic one of the given kinds.
func Is(t types.Type, info types.BasicInfo) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&info != 0
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if Is(embedded, info) {
				return true
			}
		}
	case *types.Union:
		return !slices.ContainsFunc(slices.Collect(t.Terms()), func(term *types.Term) bool { return !Is(term.Type(), info) })
	}
	return false
}

// BitsOf returns the width of an integer type, or the significant bits of a
// float. It takes int to have 64 bits, so that findings are the same everywhere.
func BitsOf(t types.Type) int64 {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		switch basic.Kind() {
		case types.Int8, types.Uint8:
			return 8
		case types.Int16, types.Uint16:
			return 16
		case types.Float32:
			return 24
		case types.Int32, types.Uint32:
			return 32
		case types.Float64:
			return 53
		}
	}
	return 64
}

var errorType = types.Universe.Lookup("error").Type()

// IsError reports whether v has the type error.
func IsError(v ssa.Value) bool { return v.Type() == errorType }

// isIrrelevant reports whether values of type t never hold an ID, a counter or a statement.
func isIrrelevant(t types.Type) bool {
	_, isTuple := t.(*types.Tuple)
	return isTuple || t == errorType || Is(t, types.IsBoolean) || isContext(t)
}

func isContext(t types.Type) bool {
	return types.IsInterface(t) && library.TypeName(t) == "context.Context"
}

func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Interface:
		return !isIrrelevant(t) && !Is(t, types.IsOrdered)
	}
	return false
}

func hasMethods(t types.Type) bool {
	iface, ok := types.Unalias(t).(*types.Named)
	return ok && types.IsInterface(iface) && iface.Underlying().(*types.Interface).NumMethods() > 0
}

// isWritable reports whether a value of type t may point to data of the user's.
func (p *Program) isWritable(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Interface:
		return u.NumMethods() == 0
	case *types.Pointer:
		named, ok := types.Unalias(u.Elem()).(*types.Named)
		if !ok {
			return true
		}
		switch name := library.TypeName(named); name {
		case "strings.Builder", "bytes.Buffer", "database/sql.NullInt64", "database/sql.Null":
			return true
		}
		pkg := named.Obj().Pkg()
		return !library.Has(pkg) && (!p.isStd(pkg) || pkg != nil && pkg.Path() == "sync/atomic")
	}
	return false
}

// IsValuer reports whether t has a Value method, by which it tells a driver what to store.
func IsValuer(t types.Type) bool {
	member, _, _ := types.LookupFieldOrMethod(t, true, nil, "Value")
	_, isMethod := member.(*types.Func)
	return isMethod && !types.IsInterface(t)
}

// Element returns what t points to or is a slice of, however deep.
func Element(t types.Type) types.Type {
	for range maxAliases {
		switch u := t.Underlying().(type) {
		case *types.Pointer:
			t = u.Elem()
		case *types.Slice:
			t = u.Elem()
		case *types.Array:
			t = u.Elem()
		}
	}
	return t
}

// StructOf returns the struct that t is, points to or is a slice of, or nil.
func StructOf(t types.Type) *types.Struct {
	s, _ := Element(t).Underlying().(*types.Struct)
	return s
}
