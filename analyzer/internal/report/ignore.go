package report

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/partid/partid/analyzer/internal/directive"
	"github.com/partid/partid/analyzer/internal/flow"
)

type line struct {
	file   *token.File
	number int
}

// Ignored reports whether a directive silences the check at pos.
func (p *Pass) Ignored(pos token.Pos) bool {
	return len(p.silenced) > 0 && pos.IsValid() && p.silenced[p.lineOf(pos)]
}

func (p *Pass) lineOf(pos token.Pos) line {
	file := p.Analysis.Fset.File(pos)
	return line{file, file.PositionFor(pos, false).Line}
}

// readDirectives notes what is silenced for a check, and returns the faulty directives that it is to report.
func (p *Pass) readDirectives(check string) (faults []flow.Finding) {
	for _, file := range p.Analysis.Files {
		var layout *lines
		for _, group := range file.Comments {
			for _, comment := range group.List {
				d, ok := directive.Parse(comment)
				if !ok {
					continue
				}
				fault, reporter := d.Fault()
				switch {
				case reporter == check:
					faults = append(faults, flow.Finding{Pos: comment.Pos(), End: comment.End(), Message: fault})
				case fault == "" && slices.Contains(d.Ignores(), check):
					if layout == nil {
						layout = p.linesOf(file)
					}
					p.silence(layout, group, comment)
				}
			}
		}
	}
	return faults
}

// lines describes the code on each line of a file.
type lines struct {
	code       map[int]bool
	statements map[int][2]int // the lines of the smallest statement, or statement's head, that has the line
	functions  map[*ast.CommentGroup][2]int
}

func (p *Pass) linesOf(file *ast.File) *lines {
	ls := &lines{map[int]bool{}, map[int][2]int{}, map[*ast.CommentGroup][2]int{}}
	for node := range ast.Preorder(file) {
		end := node.End()
		switch node := node.(type) {
		case *ast.Comment, *ast.CommentGroup, *ast.File:
			continue
		case *ast.FuncDecl:
			ls.functions[node.Doc] = [2]int{p.lineOf(node.Pos()).number, p.lineOf(end).number}
			end = token.NoPos
		case *ast.IfStmt:
			end = node.Body.Pos()
		case *ast.ForStmt:
			end = node.Body.Pos()
		case *ast.RangeStmt:
			end = node.Body.Pos()
		case *ast.ExprStmt, *ast.AssignStmt, *ast.ReturnStmt, *ast.GoStmt, *ast.DeferStmt, *ast.SendStmt, *ast.IncDecStmt, *ast.ValueSpec:
		default:
			end = token.NoPos
		}
		first := p.lineOf(node.Pos()).number
		ls.code[first], ls.code[p.lineOf(node.End()).number] = true, true
		if end.IsValid() {
			last := p.lineOf(end).number
			for n := first; n <= last; n++ {
				ls.statements[n] = [2]int{first, last}
			}
		}
	}
	return ls
}

func (p *Pass) silence(ls *lines, group *ast.CommentGroup, comment *ast.Comment) {
	at := p.lineOf(comment.Pos())
	if !ls.code[at.number] {
		at.number = p.lineOf(group.End()).number + 1
	}
	span, ok := ls.functions[group]
	if !ok {
		span = ls.statements[at.number]
	}
	p.silenced[at] = true
	for n := span[0]; n <= span[1]; n++ {
		p.silenced[line{at.file, n}] = true
	}
}
