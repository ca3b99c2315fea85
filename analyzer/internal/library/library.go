// Package library is the table of data layers and drivers that the checks know.
//
// The source of a listed library is never analyzed: this table speaks for it.
// To teach the checks a library whose calls take one of the existing styles,
// add a row to the table and nothing else.
package library

import (
	"go/types"
	"slices"
	"strings"

	"github.com/partid/partid/internal/sqltext"
)

// A Style is a way in which a call is told what to insert, or where. Where a style takes
// a statement, that is the first string parameter, or else the receiver.
type Style uint8

// The styles.
const (
	None       Style = iota
	Prepare          // takes a statement, and returns it prepared
	Rebind           // returns the statement that it takes, for the receiver's connection
	Begin            // returns a handle on the receiver's connection
	Positional       // a statement, then its arguments
	Spread           // one list: a statement, then its arguments
	Named            // a statement, then a struct, map or slice of those with its :name parameters
	Squirrel         // the receiver is a builder of table, columns and values
	GORM             // the first parameter that is no context is a model, or a slice or map of them
	Bun              // the receiver is a query that was given a model
	Xorm             // the parameters are models

	// These make tables from the models that are their last parameter.
	GORMTables
	BunTables
	XormTables
)

type library struct {
	path    string          // of the module, or of the package and those below it
	dialect sqltext.Dialect // of a driver
	calls   []call
	// rewrites says that it fills in placeholders itself, so a ? tells nothing of the database.
	rewrites bool
}

type call struct {
	receivers string // type names; "-" is for plain functions, and "*" matches anything
	names     string // function names; each also stands for its Context variant
	style     Style
}

// sqlNames are the methods of database/sql that run a statement.
const sqlNames = "Exec Query QueryRow"

var libraries = []library{
	{path: "database/sql", calls: []call{
		{"*", sqlNames, Positional},
		{"*", "Prepare", Prepare},
		{"Tx", "Stmt", Rebind},
		{"Conn", "BeginTx", Begin},
	}},
	{path: "github.com/jmoiron/sqlx", calls: []call{
		{"*", sqlNames + " MustExec Queryx QueryRowx Get Select", Positional},
		{"NamedStmt", sqlNames + " MustExec Queryx QueryRowx Get Select", Named},
		{"*", "NamedExec NamedQuery Named BindNamed", Named},
		{"*", "Prepare Preparex PrepareNamed", Prepare},
		{"*", "Rebind Stmtx NamedStmt", Rebind},
		{"-", "Rebind", None}, // for another dialect, as a rule
		{"Conn", "BeginTxx", Begin},
	}},
	{path: "github.com/Masterminds/squirrel", calls: []call{
		{"*", sqlNames, Positional},
		{"InsertBuilder", sqlNames + " Scan ToSql MustSql", Squirrel},
	}},
	{path: "gorm.io/gorm", rewrites: true, calls: []call{
		{"*", "Exec Raw", Positional},
		{"*", "Create CreateInBatches Save FirstOrCreate", GORM},
		{"Association", "Append Replace", GORM},
		{"*", "AutoMigrate", GORMTables},
	}},
	{path: "github.com/uptrace/bun", rewrites: true, calls: []call{
		{"*", sqlNames + " NewRaw", Positional},
		{"*", "Prepare", Prepare},
		{"InsertQuery", "Exec Scan", Bun},
		{"CreateTableQuery", "Model", BunTables},
		{"DB", "ResetModel", BunTables},
	}},
	{path: "xorm.io/xorm", rewrites: true, calls: []call{
		{"*", "Exec", Spread},
		{"*", "Insert InsertOne InsertMulti", Xorm},
		{"*", "Sync Sync2 SyncWithOptions CreateTable CreateTables", XormTables},
	}},
	{path: "entgo.io/ent"}, // its inserts are found in the code that it generates
	{path: "xorm.io/builder"},

	{path: "github.com/go-sql-driver/mysql", dialect: sqltext.MySQL},
	{path: "gorm.io/driver/mysql", dialect: sqltext.MySQL},
	{path: "github.com/uptrace/bun/dialect/mysqldialect", dialect: sqltext.MySQL},
	{path: "github.com/jackc/pgx", dialect: sqltext.PostgreSQL},
	{path: "github.com/lib/pq", dialect: sqltext.PostgreSQL},
	{path: "gorm.io/driver/postgres", dialect: sqltext.PostgreSQL},
	{path: "github.com/uptrace/bun/dialect/pgdialect", dialect: sqltext.PostgreSQL},
	{path: "github.com/mattn/go-sqlite3", dialect: sqltext.SQLite},
	{path: "github.com/ncruces/go-sqlite3", dialect: sqltext.SQLite},
	{path: "github.com/glebarez/go-sqlite", dialect: sqltext.SQLite},
	{path: "github.com/glebarez/sqlite", dialect: sqltext.SQLite},
	{path: "modernc.org/sqlite", dialect: sqltext.SQLite},
	{path: "gorm.io/driver/sqlite", dialect: sqltext.SQLite},
	{path: "github.com/uptrace/bun/dialect/sqlitedialect", dialect: sqltext.SQLite},
	{path: "github.com/ClickHouse/clickhouse-go", dialect: sqltext.OtherDialect},
	{path: "github.com/duckdb/duckdb-go", dialect: sqltext.OtherDialect},
	{path: "github.com/marcboeker/go-duckdb", dialect: sqltext.OtherDialect},
	{path: "github.com/microsoft/go-mssqldb", dialect: sqltext.OtherDialect},
	{path: "github.com/snowflakedb/gosnowflake", dialect: sqltext.OtherDialect},
}

// SquirrelInsert is the type of the builders of the Squirrel style.
const SquirrelInsert = "github.com/Masterminds/squirrel.InsertBuilder"

// pools are the handles on which each statement may get another connection.
// GORM has one type for pools and transactions alike.
var pools = []string{
	"database/sql.DB", "github.com/jmoiron/sqlx.DB", "github.com/uptrace/bun.DB", "xorm.io/xorm.Engine", "gorm.io/gorm.DB",
}

// requestTypes are the parameters by which an HTTP handler is known.
var requestTypes = []string{
	"net/http.ResponseWriter", "github.com/gin-gonic/gin.Context",
	"github.com/labstack/echo/v4.Context", "github.com/labstack/echo/v5.Context",
	"github.com/gofiber/fiber/v2.Ctx", "github.com/gofiber/fiber/v3.Ctx", "github.com/valyala/fasthttp.RequestCtx",
}

// IsRequest reports whether a parameter of type t makes a function an HTTP handler.
func IsRequest(t types.Type) bool { return slices.Contains(requestTypes, TypeName(t)) }

// find returns the library with the longest path that holds the package.
func find(pkg *types.Package) (found *library) {
	if pkg == nil {
		return nil
	}
	for i, l := range libraries {
		rest, ok := strings.CutPrefix(pkg.Path(), l.path)
		if ok && (rest == "" || rest[0] == '/') && (found == nil || len(l.path) > len(found.path)) {
			found = &libraries[i]
		}
	}
	return found
}

// Has reports whether the table speaks for pkg.
func Has(pkg *types.Package) bool { return find(pkg) != nil }

// DialectOf returns the kind of database that pkg is a driver for.
func DialectOf(pkg *types.Package) sqltext.Dialect {
	if l := find(pkg); l != nil {
		return l.dialect
	}
	return sqltext.UnknownDialect
}

// Rewrites reports whether pkg fills in a statement's placeholders itself.
func Rewrites(pkg *types.Package) bool {
	l := find(pkg)
	return l != nil && l.rewrites
}

// IsPool reports whether t may be a pool of connections.
func IsPool(t types.Type) bool { return slices.Contains(pools, TypeName(t)) }

// StyleOf returns the style of fn. The last row that matches wins. Outside the
// table, a method has the style of the database/sql method whose shape it has.
func StyleOf(fn *types.Func) (style Style) {
	name := strings.TrimSuffix(fn.Name(), "Context")
	l := find(fn.Pkg())
	if l == nil {
		return styleByShape(name, fn.Signature())
	}
	receiver := "-"
	if recv := fn.Signature().Recv(); recv != nil {
		qualified := TypeName(recv.Type())
		receiver = qualified[strings.LastIndexByte(qualified, '.')+1:]
	}
	for _, c := range l.calls {
		if (c.receivers == "*" || hasWord(c.receivers, receiver)) && hasWord(c.names, name) {
			style = c.style
		}
	}
	return style
}

func styleByShape(name string, sig *types.Signature) Style {
	if sig.Recv() == nil || sig.Results().Len() == 0 {
		return None
	}
	result := TypeName(sig.Results().At(0).Type())
	fromLibrary := strings.HasPrefix(result, "database/sql.") || strings.HasPrefix(result, "github.com/jmoiron/sqlx.")
	// A concrete type is followed into its body, where it may do anything. An
	// interface has none, so its word is taken even if it only returns an error.
	abstract := types.IsInterface(sig.Recv().Type())
	switch {
	case hasWord(sqlNames+" MustExec Queryx QueryRowx", name) && sig.Variadic() && fromLibrary,
		name == "Exec" && sig.Variadic() && abstract && StatementParam(sig) >= 0:
		return Positional
	case hasWord("NamedExec NamedQuery", name) && fromLibrary && abstract:
		return Named
	case hasWord("Prepare Preparex PrepareNamed", name) && fromLibrary && StatementParam(sig) >= 0:
		return Prepare
	}
	return None
}

// StatementParam returns the index of the first string parameter, or -1.
func StatementParam(sig *types.Signature) int {
	for i := range sig.Params().Len() {
		if types.Identical(sig.Params().At(i).Type(), types.Typ[types.String]) {
			return i
		}
	}
	return -1
}

// TypeName returns the qualified name of the type that t is or points to, or "".
func TypeName(t types.Type) string {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil {
		return ""
	}
	return named.Obj().Pkg().Path() + "." + named.Obj().Name()
}

func hasWord(words, word string) bool {
	for w := range strings.FieldsSeq(words) {
		if w == word {
			return true
		}
	}
	return false
}
