package gen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/partid/partid/internal/gofile"
	"github.com/partid/partid/internal/layout"
)

func checkTypeName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "init" || name == "main":
		return fmt.Errorf("-type %s has a meaning in Go already; use a name like OrderID", name)
	case !token.IsIdentifier(name) || !unicode.IsLetter(first):
		return fmt.Errorf("-type %.40q is not a Go identifier that starts with a letter; use a name like OrderID", name)
	}
	return nil
}

// prefixed puts a word such as "New" before the type's name, and exports the
// result only if the type is exported.
func prefixed(word, typeName string) string {
	if token.IsExported(typeName) {
		return word + typeName
	}
	if rest, ok := strings.CutPrefix(typeName, "id"); ok && (rest == "" || token.IsExported(rest)) {
		return unexported(word) + "ID" + rest
	}
	first, size := utf8.DecodeRuneInString(typeName)
	return unexported(word) + string(unicode.ToUpper(first)) + typeName[size:]
}

// unexported lowers the first word of name: OrderID gives orderID, and URLKey urlKey.
func unexported(name string) string {
	runes := []rune(name)
	for i, r := range runes {
		if !unicode.IsUpper(r) || i > 0 && i+1 < len(runes) && unicode.IsLower(runes[i+1]) {
			break
		}
		runes[i] = unicode.ToLower(r)
	}
	return string(runes)
}

// locals are the names that functions with field parameters use for something else.
var locals = strings.Fields("c context ctx end err first g id last n runtime t time")

// param returns the name of the parameter that holds a field.
func (t *idType) param(f layout.Field) string {
	name := unexported(layout.Accessor(f))
	if token.IsKeyword(name) || types.Universe.Lookup(name) != nil || slices.Contains(locals, name) ||
		strings.HasPrefix(name, unexported(t.name)) {
		return name + "_" // no accessor has an underscore, so no other parameter does
	}
	return name
}

// checkClashes returns an error if src, which is generated, would not compile
// in pkg for a name that both have.
func checkClashes(pkg *gofile.Package, src []byte) error {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	ours := map[string]bool{}
	for _, ident := range gofile.Declarations(file) {
		name := ident.Name
		if name == "_" {
			continue
		}
		if ours[name] {
			return fmt.Errorf("the generated code would declare %s twice; rename a type or field", name)
		}
		ours[name] = true
		if pos, ok := pkg.Declared[name]; ok {
			return fmt.Errorf("%s: package %s already declares %s; remove or rename that, or choose another -type", pos, pkg.Name, name)
		}
		if pos, ok := pkg.Imported[name]; ok {
			return fmt.Errorf("%s: package %s imports a package as %s; rename the import, or choose another -type", pos, pkg.Name, name)
		}
	}
	for node := range ast.Preorder(file) {
		if ident, ok := node.(*ast.Ident); ok && types.Universe.Lookup(ident.Name) != nil {
			if pos, ok := pkg.Declared[ident.Name]; ok {
				return fmt.Errorf("%s: package %s hides the predeclared %s, which the generated code needs; rename that", pos, pkg.Name, ident.Name)
			}
		}
	}
	return nil
}
