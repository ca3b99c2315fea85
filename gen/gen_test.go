package gen_test

import (
	"flag"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/partid/partid/gen"
	"github.com/partid/partid/internal/layout"
)

const goldenDir = "../internal/testids"

// TestGolden runs the directives of package testids, whose own tests compile and run the result.
func TestGolden(t *testing.T) {
	directives := must(os.ReadFile(filepath.Join(goldenDir, "testids.go")))
	golden := map[string]string{}
	for _, path := range must(filepath.Glob(filepath.Join(goldenDir, "*_partid.go"))) {
		golden[filepath.Base(path)] = string(must(os.ReadFile(path)))
	}
	t.Chdir(t.TempDir())
	must(0, os.WriteFile("go.mod", []byte("module example.com/testids\n"), 0o600))
	must(0, os.WriteFile("testids.go", directives, 0o600))
	for line := range strings.Lines(string(directives)) {
		if _, args, ok := strings.Cut(line, "/partid gen "); ok {
			flags := flag.NewFlagSet("", flag.PanicOnError)
			types, spec := flags.String("type", "", ""), layout.Flags(flags)
			must(0, flags.Parse(strings.Fields(args)))
			must(0, gen.Generate(gen.Config{Types: strings.Split(*types, ","), Layout: *spec}))
		}
	}
	if written := must(filepath.Glob("*_partid.go")); len(written) == 0 || len(written) != len(golden) {
		t.Errorf("wrote %v for %d golden files", written, len(golden))
	}
	for name, want := range golden {
		if string(must(os.ReadFile(name))) != want {
			t.Errorf("%s differs; run go generate in %s and read the difference", name, goldenDir)
		}
	}
}

func TestEveryExportedNameIsDocumented(t *testing.T) {
	fset := token.NewFileSet()
	var files []*ast.File
	for _, path := range must(filepath.Glob(filepath.Join(goldenDir, "*_partid.go"))) {
		files = append(files, must(parser.ParseFile(fset, path, nil, parser.ParseComments)))
	}
	pkg := must(doc.NewFromFiles(fset, files, "testids"))
	docs := map[string]string{}
	for _, typ := range pkg.Types {
		docs[typ.Name] = typ.Doc
		for _, f := range append(append(typ.Funcs, typ.Methods...), pkg.Funcs...) {
			docs[f.Recv+"."+f.Name] = f.Doc
		}
	}
	if len(docs) < 100 {
		t.Fatalf("found only %d names", len(docs))
	}
	for name, text := range docs {
		if !strings.HasPrefix(text, name[strings.Index(name, ".")+1:]+" ") {
			t.Errorf("%s has the comment %q", name, text)
		}
	}
}
