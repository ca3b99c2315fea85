package gofile

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A Package is the package that a generated file joins, without that file.
type Package struct {
	Name string
	// Declared holds the package-level names, in tests and on every platform too.
	Declared map[string]token.Position
	// Imported holds the names of imports, which a package-level name must not repeat.
	Imported map[string]token.Position
	// InDirectives holds the words of the //go:generate lines.
	InDirectives map[string]token.Position
}

// Load reads the package that the file at path belongs to. It reads neither
// that file nor any import, so the package does not have to compile.
func Load(path string) (*Package, error) {
	dir := filepath.Dir(path)
	sources, err := Sources(dir)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, source := range sources {
		if source == filepath.Clean(path) {
			continue
		}
		// What can be parsed of a broken file still counts; the compiler reports the rest.
		file, _ := parser.ParseFile(fset, source, nil, parser.ParseComments|parser.SkipObjectResolution)
		if file != nil && file.Name.Name != "" {
			files = append(files, file)
		}
	}
	name, err := packageName(dir, fset, files)
	if err != nil {
		return nil, err
	}
	type positions = map[string]token.Position
	p := &Package{Name: name, Declared: positions{}, Imported: positions{}, InDirectives: positions{}}
	for _, file := range files {
		if file.Name.Name == name {
			p.add(fset, file)
		}
	}
	return p, nil
}

var word = regexp.MustCompile(`[\pL\pN_]+`)

func (p *Package) add(fset *token.FileSet, file *ast.File) {
	for _, ident := range Declarations(file) {
		p.Declared[ident.Name] = fset.Position(ident.Pos())
	}
	for _, spec := range file.Imports {
		p.Imported[importName(spec)] = fset.Position(spec.Pos())
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if d, ok := ast.ParseDirective(comment.Pos(), comment.Text); ok && d.Tool == "go" && d.Name == "generate" {
				for _, w := range word.FindAllString(d.Args, -1) {
					p.InDirectives[w] = fset.Position(d.Pos())
				}
			}
		}
	}
}

// Sources returns the paths of the Go files in dir, whatever their build constraints.
func Sources(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() && isSource(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

// isSource reports whether the go command reads a file of this name.
func isSource(name string) bool {
	return filepath.Ext(name) == ".go" && !strings.ContainsAny(name[:1], "._")
}

// packageName asks the go command which of the files make up the package,
// since a directory may also hold external tests and ignored programs.
func packageName(dir string, fset *token.FileSet, files []*ast.File) (string, error) {
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedFiles, Dir: dir}, ".")
	if err != nil {
		return "", fmt.Errorf("reading the package in %s: %s", dir, strings.Join(strings.Fields(err.Error()), " "))
	}
	for _, pkg := range pkgs {
		for _, file := range files {
			name := filepath.Base(fset.File(file.FileStart).Name())
			if slices.ContainsFunc(pkg.GoFiles, func(path string) bool { return filepath.Base(path) == name }) {
				return file.Name.Name, nil
			}
		}
	}
	if len(files) == 0 {
		return "", fmt.Errorf("directory %s has no Go package; add a file with a package clause and the //go:generate line", dir)
	}
	// Only tests, or only files with build constraints.
	return strings.TrimSuffix(files[0].Name.Name, "_test"), nil
}

// Declarations returns the package-level names that file declares.
func Declarations(file *ast.File) []*ast.Ident {
	var names []*ast.Ident
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names = append(names, decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, spec.Name)
				case *ast.ValueSpec:
					names = append(names, spec.Names...)
				}
			}
		}
	}
	return names
}

// importName goes by the last element of the path, as nearly all packages do.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	path := strings.Trim(spec.Path.Value, "\"`")
	return path[strings.LastIndex(path, "/")+1:]
}
