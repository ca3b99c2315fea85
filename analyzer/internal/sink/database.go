package sink

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/directive"
	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// A database is what a package and its imports tell of the database that they use.
type database struct {
	tables    map[string]*sqltext.Table
	local     map[ast.Node]map[string]*sqltext.Table // by the function that defines them
	keepsZero bool
	// drivers has a bit for each dialect whose driver is in use: by the package, and by its tests too.
	drivers, testDrivers uint8
}

// databaseFact passes a database on to the importers of a package.
type databaseFact struct {
	Tables  []sqltext.Table
	Drivers uint8
	DSN     bool // it has NO_AUTO_VALUE_ON_ZERO
}

func (*databaseFact) AFact()         {}
func (*databaseFact) String() string { return "database" }

// dialect returns MySQL if its driver is in use, and else the dialect of some other driver, if any.
func (db *database) dialect(inTest bool) sqltext.Dialect {
	drivers := db.drivers
	if inTest {
		drivers |= db.testDrivers
	}
	for d := sqltext.MySQL; d <= sqltext.OtherDialect; d++ {
		if drivers&(1<<d) != 0 {
			return d
		}
	}
	return sqltext.UnknownDialect
}

// unnamed is the name of the table that is created under a name which is not known until run time.
const unnamed = "partid_unnamed"

// Table returns the definition of a table as fn sees it, or nil. The name "" stands for one that is made at run time.
func (in *Inserts) Table(fn *flow.Function, name string) *sqltext.Table {
	if name == "" {
		name = unnamed
	}
	outermost := fn.SSA
	for outermost.Parent() != nil {
		outermost = outermost.Parent()
	}
	if table := in.database.local[outermost.Syntax()][name]; table != nil {
		return table
	}
	return in.database.tables[name]
}

func (in *Inserts) learnDatabase(pass *analysis.Pass) {
	db := &in.database
	db.local = map[ast.Node]map[string]*sqltext.Table{}
	var inherited []sqltext.Table
	fact := new(databaseFact)
	var texts textScanner
	seen := map[*types.Package]bool{}
	for _, file := range pass.Files {
		isTest := in.prog.IsTest(file.Pos())
		for _, spec := range file.Imports {
			name := pass.TypesInfo.PkgNameOf(spec)
			if name == nil {
				continue
			}
			imported := new(databaseFact)
			if pass.ImportPackageFact(name.Imported(), imported) && !seen[name.Imported()] {
				inherited = append(inherited, imported.Tables...)
				seen[name.Imported()] = true
			}
			db.noteDrivers(imported.Drivers|1<<library.DialectOf(name.Imported()), isTest)
			fact.DSN = fact.DSN || imported.DSN && !isTest
		}
		if in.prog.IsGenerated(file.Pos()) {
			texts.tables = append(texts.tables, entTables(file, pass.TypesInfo)...)
		}
		texts.scan(file, pass.TypesInfo, db.local)
	}
	db.tables = byName(inherited)
	maps.Copy(db.tables, byName(append(texts.tables, texts.schema.Tables()...)))
	in.learnFromCalls()

	fact.Drivers, fact.DSN = db.drivers, fact.DSN || texts.inDSN || texts.hasMode && texts.hasModeKey
	db.keepsZero = fact.DSN || directive.SaysKeepsZero(pass.Files)
	for _, name := range slices.Sorted(maps.Keys(db.tables)) {
		fact.Tables = append(fact.Tables, *db.tables[name])
	}
	if fact.Tables != nil || fact.Drivers != 0 || fact.DSN {
		pass.ExportPackageFact(fact)
	}
}

func (db *database) noteDrivers(drivers uint8, inTest bool) {
	if drivers &^= 1 << sqltext.UnknownDialect; inTest {
		db.testDrivers |= drivers
	} else {
		db.drivers |= drivers
	}
}

var driverNames = map[string]sqltext.Dialect{
	"mysql": sqltext.MySQL, "postgres": sqltext.PostgreSQL, "pgx": sqltext.PostgreSQL, "sqlite": sqltext.SQLite, "sqlite3": sqltext.SQLite,
}

// learnFromCalls notes the drivers that are opened by name, and the tables that GORM creates.
func (in *Inserts) learnFromCalls() {
	for _, fn := range in.prog.Functions {
		for _, call := range fn.Calls {
			object := call.Callee.Object
			if object == nil || !library.Has(object.Pkg()) {
				continue
			}
			if name := call.Input(0); name.Op == term.OpText {
				in.database.noteDrivers(1<<driverNames[name.S], in.prog.IsTest(fn.SSA.Pos()))
			}
			if call.Callee.Style == library.GORMTables {
				in.learnFromModels(call)
			}
		}
	}
}

// byName returns one definition for each name: MySQL's if there is one, and of several, what they agree on.
func byName(tables []sqltext.Table) map[string]*sqltext.Table {
	named := map[string]*sqltext.Table{}
	for _, table := range tables {
		known := named[table.Name]
		switch {
		case known == nil || table.Dialect == sqltext.MySQL && isOtherThanMySQL(known.Dialect):
			named[table.Name] = &table
		case known.Dialect == sqltext.MySQL && isOtherThanMySQL(table.Dialect), slices.Equal(known.Columns, table.Columns):
		default:
			agreed := *known
			agreed.Columns = slices.Clone(known.Columns)
			for _, column := range table.Columns {
				i := slices.IndexFunc(agreed.Columns, func(c sqltext.Column) bool { return c.Name == column.Name })
				if i < 0 {
					continue
				}
				if agreed.Columns[i].Auto != column.Auto {
					agreed.Columns[i].Auto = sqltext.NotAuto
				}
				if agreed.Columns[i].Type != column.Type {
					agreed.Columns[i].Type = ""
				}
			}
			named[table.Name] = &agreed
		}
	}
	return named
}

func isOtherThanMySQL(d sqltext.Dialect) bool {
	return d != sqltext.MySQL && d != sqltext.UnknownDialect
}
