package flow

import (
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"

	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer/internal/term"
)

// Pending is the fact that holds a function's unsettled uses. Each check has its own kind of D, and so its own fact.
type Pending[D comparable] struct{ Uses []pendingUse[D] }

type pendingUse[D comparable] struct {
	Function string
	Data     D
	Value    *term.Term
	Place    string
}

// AFact makes Pending a fact.
func (*Pending[D]) AFact()         {}
func (*Pending[D]) String() string { return "pending" }

func (tr *trace[D]) importUses(pass *analysis.Pass) map[string][]Use[D] {
	imported := map[string][]Use[D]{}
	for _, object := range tr.imports {
		fact := new(Pending[D])
		if !pass.ImportObjectFact(object, fact) {
			continue
		}
		fresh := map[string][]Use[D]{}
		for _, use := range fact.Uses {
			fresh[use.Function] = append(fresh[use.Function], Use[D]{Data: use.Data, Value: tr.Unseal(use.Value), Place: use.Place})
		}
		maps.Copy(imported, fresh) // two facts that speak of one function say the same
	}
	return imported
}

func (tr *trace[D]) exportUses(pass *analysis.Pass) {
	for _, o := range tr.offers {
		fact := new(Pending[D])
		for _, fn := range o.functions {
			if kept := tr.kept[fn]; kept != nil {
				for _, use := range kept.offered {
					fact.Uses = append(fact.Uses, pendingUse[D]{fn.callee.Name, use.Data, term.Seal(tr.exportable(use.Value)), tr.placeOf(use)})
				}
			}
		}
		if fact.Uses != nil {
			pass.ExportObjectFact(o.object, fact)
		}
	}
}

func (tr *trace[D]) placeOf(use Use[D]) string {
	if use.Place != "" {
		return use.Place
	}
	return PlaceIn(tr.pass.Pkg, tr.pass.Fset.Position(use.Origin))
}

// PlaceIn names a position for the readers of another package's reports.
func PlaceIn(pkg *types.Package, at token.Position) string {
	return fmt.Sprintf("%s/%s:%d", pkg.Path(), filepath.Base(at.Filename), at.Line)
}
