package gen

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"
	"golang.org/x/tools/imports"

	"github.com/partid/partid/internal/gofile"
	"github.com/partid/partid/internal/layout"
	"github.com/partid/partid/runtime"
)

const runtimePath = "github.com/partid/partid/runtime"

var importPaths = []string{"cmp", "context", "database/sql/driver", "fmt", "iter", "time", runtimePath}

// render returns the source of a file in pkg that declares the types.
func render(pkg *gofile.Package, types []string, l *layout.Layout) ([]byte, error) {
	file := jen.NewFile(pkg.Name)
	file.HeaderComment(gofile.Header(command))
	for _, importPath := range importPaths {
		name := path.Base(importPath)
		if _, taken := pkg.Declared[name]; taken || slices.Contains(types, name) {
			file.ImportAlias(importPath, name+"pkg")
		} else {
			file.ImportName(importPath, name)
		}
	}
	w := writer{file}
	w.versionGuard()
	for _, name := range types {
		t := newIDType(w, name, l)
		t.declaration()
		t.constants()
		t.constructors()
		t.accessors()
		t.encodings()
		t.generator()
	}
	var out bytes.Buffer
	if err := file.Render(&out); err != nil {
		return nil, err
	}
	// jennifer writes one group of imports; this sets the runtime apart.
	src, err := imports.Process("", out.Bytes(), &imports.Options{Comments: true, FormatOnly: true})
	if err != nil {
		return nil, err
	}
	return src, checkClashes(pkg, src)
}

// A writer adds documented declarations to a file.
type writer struct{ file *jen.File }

// doc starts a declaration with a comment, which it wraps. Lines that start
// with a tab or a slash stay as they are.
func (w writer) doc(format string, args ...any) *jen.Statement {
	const width = 80
	w.file.Line()
	for paragraph := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		switch {
		case strings.HasPrefix(paragraph, "//"):
			w.file.Comment(paragraph)
		case strings.HasPrefix(paragraph, "\t"):
			w.file.Comment("//" + paragraph)
		default:
			line := "//"
			for word := range strings.FieldsSeq(paragraph) {
				if len(line)+1+len(word) > width && line != "//" {
					w.file.Comment(line)
					line = "//"
				}
				line += " " + word
			}
			w.file.Comment(line)
		}
	}
	return w.file.Null()
}

func (w writer) versionGuard() {
	version := jen.Lit(runtime.MaxVersion)
	w.doc("An overflow here means that this file and its runtime package do not match.").Const().Defs(
		jen.Id("_").Op("=").Uint().Call(rt("MaxVersion").Op("-").Add(version)).Comment("upgrade the partid module"),
		jen.Id("_").Op("=").Uint().Call(jen.Add(version).Op("-").Add(rt("MinVersion"))).Comment("run go generate"),
	)
}

// rt refers to a name in the runtime package.
func rt(name string) *jen.Statement { return jen.Qual(runtimePath, name) }

// code is a piece of Go that refers to no import.
func code(format string, args ...any) *jen.Statement { return jen.Id(fmt.Sprintf(format, args...)) }

// list joins names in prose: "a", "a and b", "a, b and c".
func list(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
