package analyzer_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/partid/partid/analyzer"
	"github.com/partid/partid/analyzer/partbits"
)

// allChecks runs the checks as one, so that a fixture of one check is a quiet case for the others.
func allChecks() *analysis.Analyzer {
	all := &analysis.Analyzer{Name: "all", Doc: "every check", Requires: partbits.Analyzer.Requires}
	all.Run = func(pass *analysis.Pass) (any, error) {
		for _, check := range analyzer.All() {
			if _, err := check.Run(pass); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	return all
}

// fixtures returns the module of test programs, after fetching what it requires: analysistest will not.
func fixtures(tb testing.TB) string {
	dir := analysistest.TestData()
	if out, err := exec.Command("go", "-C", dir, "mod", "download").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return dir
}

func TestFixtures(t *testing.T) {
	analysistest.Run(t, fixtures(t), allChecks(), "./...")
}

func TestFixesMatchGoldenFileAndCompile(t *testing.T) {
	pkg := analysistest.RunWithSuggestedFixes(t, fixtures(t), partbits.Analyzer, "./partbits/fixes")[0].Action.Package
	golden, err := os.ReadFile(filepath.Join(pkg.Dir, "fixes.go.golden"))
	if err != nil {
		t.Fatal(err)
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "fixes.go", golden, 0)
	if err != nil {
		t.Fatal(err)
	}
	// Each fixed expression is returned or assigned, so a changed type would not compile.
	config := types.Config{Importer: importerFunc(func(path string) (*types.Package, error) { return pkg.Imports[path].Types, nil })}
	if _, err := config.Check(pkg.PkgPath, fset, []*ast.File{file}, nil); err != nil {
		t.Error(err)
	}
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
