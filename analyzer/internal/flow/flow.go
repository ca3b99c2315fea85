// Package flow works out what is known of each value in a package, once for
// all the checks.
//
// Each function is evaluated over its SSA form, callees first, into terms over
// its own inputs (see package term). What it returns, writes and calls back is
// its summary, which stands in for it at each call and crosses packages as a
// fact. Nothing is iterated to a fixed point: a loop is solved as a recurrence,
// and functions that call each other in a cycle do not see each other's
// summaries. So the cost is linear and no result depends on order.
//
// A check looks at [Function.Calls] and [Function.Operand], and hands what
// depends on a function's inputs to [Trace], which carries it to the callers.
package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/library"
	"github.com/partid/partid/analyzer/internal/term"
)

// Facts are those that [Evaluate] needs its pass to declare.
var Facts = []analysis.Fact{
	new(summaryFact), new(storedFact), new(layoutFact), new(roleFact), new(iotaFact), new(relevantFact),
}

// A Program is what is known of one package.
type Program struct {
	*term.Pool

	Functions []*Function // callees first; empty if the package cannot matter
	Relevant  bool        // whether the package can reach a database or a generated type

	pass       *analysis.Pass
	functions  map[*ssa.Function]*Function
	callees    map[*types.Func]*Callee
	named      map[string]*Callee
	imports    []*types.Func // the functions of other packages that may have facts
	offers     []offer
	sites      []site
	fields     map[*types.Var]*term.Term
	boxes      map[types.Type]int64 // the site of each boxed type
	cells      []*cell
	cellsOf    map[*types.Var]*cell
	idTypes    map[string]*IDType
	idTerms    map[*types.TypeName]*term.Term
	generated  map[*token.File]bool
	methods    map[string][]*types.Named // the types in view that have a method of each name
	iotaZeros  iotaZeros
	anonymize  func(*term.Term) *term.Term
	exportable func(*term.Term) *term.Term
	current    *Function // being evaluated
	nesting    int       // of calls through function values
}

// A Function is a function or function literal of the package.
type Function struct {
	SSA     *ssa.Function
	Calls   []*Call
	Callers []*Call
	// Repeated says that it is the body of a range over a function, or a callback run in a loop.
	Repeated bool

	callee  *Callee
	frame   *frame
	resolve func(*term.Term) *term.Term
	offered bool // other packages can reach it
	cycle   int  // functions that can reach each other have the same number
}

// A site is a place where a term was made. Terms refer to it by its index.
type site struct {
	pos   token.Pos
	block *ssa.BasicBlock
	typ   types.Type // of a boxed value
}

// Evaluate works out what is known of the package, and exports the facts that its importers need.
func Evaluate(pass *analysis.Pass) *Program {
	p := &Program{
		Pool:      new(term.Pool),
		pass:      pass,
		functions: map[*ssa.Function]*Function{},
		callees:   map[*types.Func]*Callee{},
		named:     map[string]*Callee{},
		sites:     make([]site, 1), // site 0 is in another package
		fields:    map[*types.Var]*term.Term{},
		boxes:     map[types.Type]int64{},
		cellsOf:   map[*types.Var]*cell{},
		idTypes:   map[string]*IDType{},
		idTerms:   map[*types.TypeName]*term.Term{},
		generated: map[*token.File]bool{},
	}
	p.Call = p.resultOf
	p.anonymize = p.Replacer(term.OpOpaque, func(*term.Term) *term.Term { return term.Unknown })
	p.exportable = p.exporter(p.exporter(nil))
	if p.isModelled() {
		return p
	}
	for _, file := range pass.Files {
		p.generated[pass.Fset.File(file.FileStart)] = ast.IsGenerated(file)
	}
	p.sortFunctions(p.build())
	for _, fn := range p.Functions {
		p.evaluate(fn)
	}
	p.exportFacts()
	return p
}

func (p *Program) newSite(s site) int64 {
	p.sites = append(p.sites, s)
	return int64(len(p.sites) - 1)
}

// Pos returns where a counter, generator or opaque value was made, if that is in this package.
func (p *Program) Pos(t *term.Term) token.Pos {
	switch t.Op {
	case term.OpCounter, term.OpGenerator, term.OpOpaque:
		return p.sites[t.N].pos
	}
	return token.NoPos
}

// TypeOf returns the dynamic type of a boxed value, or nil.
func (p *Program) TypeOf(t *term.Term) types.Type {
	for t.Op == term.OpUsually {
		t = t.X
	}
	if t.Op != term.OpBoxed {
		return nil
	}
	return p.sites[t.N].typ
}

// IsGenerated reports whether pos is in a generated file.
func (p *Program) IsGenerated(pos token.Pos) bool { return p.generated[p.pass.Fset.File(pos)] }

// IsTest reports whether pos is in a test file.
func (p *Program) IsTest(pos token.Pos) bool {
	file := p.pass.Fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// Operand returns what is known of the number v when instr uses it.
func (fn *Function) Operand(instr ssa.Instruction, v ssa.Value) *term.Term {
	return fn.frame.close(fn.frame.useIn(instr.Block(), v))
}

// Value returns what is known of the number v where it is made, before any test of it.
func (fn *Function) Value(v ssa.Value) *term.Term {
	return fn.frame.close(fn.frame.readIn(fn.SSA.Blocks[0], v))
}

// Instructions yields the instructions of the function that can be reached.
func (fn *Function) Instructions() iter.Seq[ssa.Instruction] {
	return func(yield func(ssa.Instruction) bool) {
		for _, block := range fn.SSA.Blocks {
			for _, instr := range block.Instrs {
				if fn.frame.done[block.Index] && !yield(instr) {
					return
				}
			}
		}
	}
}

// Results returns what the function returns, in terms of its inputs.
func (fn *Function) Results() []*term.Term { return fn.callee.summary.Results }

// IsReceiver reports whether input is what the function has for its own state:
// its receiver, or a variable that it captures.
func (fn *Function) IsReceiver(input *term.Term) bool {
	captured := int64(len(fn.SSA.FreeVars))
	return input.N < captured || input.N == 0 && fn.SSA.Signature.Recv() != nil
}

// IsHandler reports whether the function serves HTTP requests.
func (fn *Function) IsHandler() bool {
	return slices.ContainsFunc(fn.SSA.Params, func(param *ssa.Parameter) bool { return library.IsRequest(param.Type()) })
}
