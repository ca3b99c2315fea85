package flow

import (
	"go/types"
	"slices"

	"github.com/partid/partid/analyzer/internal/term"
)

// summaryFact holds the summary of a function or the implementations of an
// interface's method, with those of the function values that they mention.
// It is a list, because a fact must encode the same way each time.
type summaryFact struct {
	Summaries       []namedSummary
	Implementations []string
}

type namedSummary struct {
	Name    string
	Summary *summary
}

func (*summaryFact) AFact()         {}
func (*summaryFact) String() string { return "summary" }

// storedFact holds what a package stores in one of its exported fields or variables.
type storedFact struct{ Content *term.Term }

func (*storedFact) AFact()         {}
func (*storedFact) String() string { return "stored" }

// An offer is a function that other packages can call, with all of this package's that they then reach as values.
type offer struct {
	object    *types.Func
	functions []*Function
}

func (p *Program) importSummary(callee *Callee) {
	fact := new(summaryFact)
	if !p.pass.ImportObjectFact(callee.Object, fact) {
		return
	}
	for _, s := range fact.Summaries {
		if named := p.calleeNamed(s.Name); named.summary == nil {
			named.summary = s.Summary.with(p.Unseal)
		}
	}
	for _, name := range fact.Implementations {
		callee.implementations = append(callee.implementations, p.calleeNamed(name))
	}
}

func (p *Program) exportFacts() {
	for _, fn := range p.Functions {
		if object := fn.callee.Object; object != nil && object.Exported() && !p.IsTest(object.Pos()) {
			p.offer(object, new(summaryFact), fn.callee)
		}
	}
	scope := p.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		object, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || !p.Relevant || !types.IsInterface(object.Type()) {
			continue
		}
		for method := range object.Type().Underlying().(*types.Interface).ExplicitMethods() {
			if method.Pkg() != p.pass.Pkg || !method.Exported() {
				continue
			}
			fact := new(summaryFact)
			implementations := p.implementations(p.calleeFor(method))
			for _, implementation := range implementations {
				fact.Implementations = append(fact.Implementations, implementation.Name)
			}
			p.offer(method, fact, implementations...)
		}
	}
	for _, c := range p.cells {
		if c.object.Pkg() == p.pass.Pkg && c.object.Exported() {
			if content := p.resolvedContent(c.self, maxIndirections); isWorthSharing(content, !c.object.IsField()) {
				p.pass.ExportObjectFact(c.object, &storedFact{term.Seal(p.exportable(content))})
			}
		}
	}
}

// maxOffered is how many function values one fact describes.
const maxOffered = 8

func (p *Program) offer(object *types.Func, fact *summaryFact, callees ...*Callee) {
	o := offer{object: object}
	callees = slices.Clone(callees)
	informative := fact.Implementations != nil
	for i := 0; i < len(callees); i++ {
		callee := callees[i]
		if callee.Local != nil {
			o.functions, callee.Local.offered = append(o.functions, callee.Local), true
		}
		if callee.summary == nil {
			continue
		}
		s := *callee.summary
		s.Effects = slices.DeleteFunc(slices.Clone(s.Effects), func(e effect) bool { return e.Kind == stores })
		exported := s.with(func(t *term.Term) *term.Term {
			for fn := range t.Find(term.OpFunc) {
				if mentioned := p.calleeNamed(fn.S); len(callees) < maxOffered && !slices.Contains(callees, mentioned) {
					callees = append(callees, mentioned)
				}
			}
			return p.exportable(t)
		})
		fact.Summaries = append(fact.Summaries, namedSummary{callee.Name, exported.with(term.Seal)})
		informative = informative || p.isInformative(exported, object.Signature())
	}
	if informative {
		p.pass.ExportObjectFact(object, fact)
	}
	p.offers = append(p.offers, o)
}

// isInformative reports whether s says more than a caller assumes of a function without a summary.
func (p *Program) isInformative(s *summary, sig *types.Signature) bool {
	if s.Effects != nil || slices.Concat(s.Shows[:]...) != nil || s.Asserts > 0 || sig.Recv() != nil && p.isWritable(sig.Recv().Type()) {
		return true
	}
	for param := range sig.Params().Variables() {
		if isReference(param.Type()) {
			return true
		}
	}
	return slices.ContainsFunc(s.Results, func(t *term.Term) bool { return t != term.Unknown })
}

// smallContent is the size of a constant or two.
const smallContent = 8

// isWorthSharing reports whether other packages can learn something that matters from a cell's content.
func isWorthSharing(content *term.Term, withConstants bool) bool {
	return content.Has(term.OpPacked, term.OpPart, term.OpGenerator, term.OpPrepared) ||
		content.Has(term.OpCounter) && content.Size() <= maxNumberContent ||
		withConstants && (content.Has(term.OpText, term.OpConst) || content.Bare() == term.Zero)
}

// exporter returns a function that rids a term of its references to this package's sites and
// cells. If there is a function to export the content of a cell with, that takes the cell's place.
func (p *Program) exporter(exportContent func(*term.Term) *term.Term) func(*term.Term) *term.Term {
	var rewrite func(*term.Term) *term.Term
	rewrite = p.Rewriter(func(t *term.Term) bool {
		return t.Has(term.OpCell, term.OpBoxed, term.OpCounter, term.OpGenerator)
	}, func(t *term.Term) *term.Term {
		shared := *t
		switch t.Op {
		case term.OpCell:
			return term.Unknown
		case term.OpBoxed:
			return rewrite(t.X)
		case term.OpCounter, term.OpGenerator:
			shared = *p.Rebuild(t, rewrite)
			if shared.Op == t.Op {
				shared.N = 0
			}
		case term.OpField, term.OpGlobal:
			shared.Y = nil
			if exportContent != nil && t.Y != nil {
				content := p.resolvedContent(t.Y, maxIndirections)
				if isWorthSharing(content, content.Size() <= smallContent) {
					shared.Y = exportContent(p.Trim(content, term.SummarySize))
				}
			}
		default:
			return nil
		}
		return p.Make(shared)
	})
	return rewrite
}
