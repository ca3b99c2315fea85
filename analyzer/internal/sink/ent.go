package sink

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// ent runs an insert through a chain of hooks that is built at run time, so no
// summary leads from a builder to its statement. But its generated names are
// regular: PetCreate.SetID sets the column pet.FieldID of the table pet.Table.

// findEntInserts takes each setter of each of ent's create builders for an insert of one column.
func (in *Inserts) findEntInserts(pass *analysis.Pass) {
	entities := map[string]*types.Package{}
	isEnt := false
	for _, pkg := range pass.Pkg.Imports() {
		entities[pkg.Name()] = pkg
		isEnt = isEnt || pkg.Path() == "entgo.io/ent/dialect/sql/sqlgraph"
	}
	for _, fn := range in.prog.Functions {
		recv := fn.SSA.Signature.Recv()
		fieldName, isSetter := strings.CutPrefix(fn.SSA.Name(), "Set")
		if !isEnt || recv == nil || !isSetter || len(fn.SSA.Params) != 2 || !in.prog.IsGenerated(fn.SSA.Pos()) {
			continue
		}
		entity, isCreate := strings.CutSuffix(strings.TrimPrefix(library.TypeName(recv.Type()), pass.Pkg.Path()+"."), "Create")
		pkg := entities[strings.ToLower(entity)]
		if !isCreate || pkg == nil {
			continue
		}
		column := Column{Name: stringConstant(pkg, "Field"+fieldName), BesideID: fieldName != "ID"}
		if first := fn.SSA.Blocks[0].Instrs[0]; column.Name != "" {
			in.add(fn, Insert{
				Instr: first,
				Pos:   fn.SSA.Pos(),
				Table: stringConstant(pkg, "Table"),
				Cells: []Cell{{column, fn.Operand(first, fn.SSA.Params[1])}},
				mode:  term.Zero,
			})
		}
	}
}

func stringConstant(pkg *types.Package, name string) string {
	if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Val().Kind() == constant.String {
		return strings.ToLower(constant.StringVal(c.Val()))
	}
	return ""
}

// entTables returns the tables that a file of ent's migrate package declares.
func entTables(file *ast.File, info *types.Info) (tables []sqltext.Table) {
	columns := map[string][]sqltext.Column{} // by the name of the variable
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || len(spec.Values) != 1 || info.TypeOf(spec.Values[0]) == nil {
			continue
		}
		switch value := spec.Values[0]; library.TypeName(flow.Element(info.TypeOf(value))) {
		case "entgo.io/ent/dialect/sql/schema.Column":
			if literal, ok := value.(*ast.CompositeLit); ok {
				for _, element := range literal.Elts {
					fields := literalFields(element)
					column := sqltext.Column{Name: fields["Name"]}
					if fields["Increment"] == "true" {
						column.Auto = sqltext.AutoIncrement
					}
					if fields["Type"] == "field.typeint32" {
						column.Type = "INT"
					}
					columns[strings.ToLower(spec.Names[0].Name)] = append(columns[strings.ToLower(spec.Names[0].Name)], column)
				}
			}
		case "entgo.io/ent/dialect/sql/schema.Table":
			if fields := literalFields(value); fields["Name"] != "" {
				tables = append(tables, sqltext.Table{Name: fields["Name"], Columns: columns[fields["Columns"]]})
			}
		}
	}
	return tables
}

// literalFields returns the source of each field of a struct literal, in lower case and without quotes.
func literalFields(e ast.Expr) map[string]string {
	if address, ok := e.(*ast.UnaryExpr); ok {
		e = address.X
	}
	fields := map[string]string{}
	if literal, ok := e.(*ast.CompositeLit); ok {
		for _, element := range literal.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				fields[types.ExprString(pair.Key)] = strings.ToLower(strings.Trim(types.ExprString(pair.Value), `"`))
			}
		}
	}
	return fields
}
