package analyzer_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/partid/partid/analyzer"
)

// pageHeader gives the examples of a page their imports.
const pageHeader = `package page

import (
	"database/sql"
	"net/http"

	"example.com/fixtures/ids"
	"gorm.io/gorm"
)

var _, _, _, _ = sql.Open, http.Get, ids.NewOrderID, gorm.Open
`

// blocks joins the fenced blocks that a page has in one language.
func blocks(page, language string) (text string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		text += match[1]
	}
	return text
}

func TestPagesShowTheReportsOfTheirExamples(t *testing.T) {
	dir := fixtures(t)
	for _, a := range analyzer.All() {
		t.Run(a.Name, func(t *testing.T) {
			source := map[string][]byte{filepath.Join(dir, "page", "page.go"): []byte(pageHeader + blocks(a.Doc, "go"))}
			pkgs := must(packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Dir: dir, Overlay: source}, "./page"))
			if packages.PrintErrors(pkgs) > 0 {
				t.Fatal("the examples do not compile")
			}
			var got strings.Builder
			for _, report := range check(pkgs[0]) {
				got.WriteString(report.Message + "\n")
			}
			if want := blocks(a.Doc, "text"); got.String() != want {
				t.Errorf("the reports are:\n%s\nbut the page shows:\n%s", &got, want)
			}
		})
	}
}
