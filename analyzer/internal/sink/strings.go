package sink

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/internal/sqltext"
)

// A textScanner reads a package's strings for tables and for the mode.
type textScanner struct {
	schema sqltext.Schema
	tables []sqltext.Table

	inDSN               bool // one string has sql_mode= and the mode
	hasMode, hasModeKey bool // they stand apart, as in a map of parameters
}

var (
	definesTable = regexp.MustCompile(`(?i)\b(create|alter|rename)\s+(\w+\s+){0,3}table\b`)
	dropsTable   = regexp.MustCompile(`(?is)^\s*drop\s+table\b[^;]*;?\s*$`)
	runTimeName  = regexp.MustCompile("(?i)(\\btable\\s+(?:if\\s+not\\s+exists\\s+)?)[^\\s(]*(?:%(?:\\[\\d\\])?[sdvq]|\x00)[^\\s(]*")
	undoes       = regexp.MustCompile(`^(?i:down|rollback)|(Down|Rollback)$`)
	setStatement = regexp.MustCompile(`(?i)\bset\s`)
)

func (s *textScanner) scan(file *ast.File, info *types.Info, local map[ast.Node]map[string]*sqltext.Table) {
	for _, decl := range file.Decls {
		var own sqltext.Schema
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.ImportSpec, *ast.Field:
				return false
			case *ast.FuncDecl:
				return !undoes.MatchString(node.Name.Name)
			case *ast.KeyValueExpr:
				key, ok := node.Key.(*ast.Ident)
				return !ok || !undoes.MatchString(key.Name)
			case *ast.BasicLit, *ast.BinaryExpr:
				text, ok := textOf(node.(ast.Expr), info)
				if !ok {
					return true
				}
				s.noteMode(text)
				if mentionsTable(text) && definesTable.MatchString(text) && !dropsTable.MatchString(text) {
					text = strings.ReplaceAll(runTimeName.ReplaceAllString(text, "${1}"+unnamed), "\x00", sqltext.Hole(0))
					// What cannot be read stays unknown: a string need not be whole, or be SQL.
					_, _ = s.schema.Apply(text), own.Apply(text)
				}
				return false
			}
			return true
		})
		if _, isFunc := decl.(*ast.FuncDecl); isFunc {
			if tables := own.Tables(); len(tables) > 0 {
				local[decl] = byName(tables)
			}
		}
	}
}

// mentionsTable is a quick test that spares most strings the regular expressions.
func mentionsTable(text string) bool {
	return strings.Contains(text, "TABLE") || strings.Contains(text, "able")
}

// textOf returns the string that e is or concatenates, with a NUL for each part that is not constant.
func textOf(e ast.Expr, info *types.Info) (string, bool) {
	var text strings.Builder
	var write func(ast.Expr)
	write = func(e ast.Expr) {
		sum, isSum := ast.Unparen(e).(*ast.BinaryExpr)
		switch value := info.Types[e].Value; {
		case value != nil && value.Kind() == constant.String:
			text.WriteString(constant.StringVal(value))
		case isSum:
			write(sum.X)
			write(sum.Y)
		default:
			text.WriteByte(0)
		}
	}
	if literal, ok := e.(*ast.BasicLit); ok && literal.Kind != token.STRING {
		return "", false
	}
	if t := info.TypeOf(e); t == nil || !flow.Is(t, types.IsString) {
		return "", false
	}
	write(e)
	return text.String(), true
}

func (s *textScanner) noteMode(text string) {
	if !strings.Contains(text, "_") || len(text) > maxDSN {
		return
	}
	text = strings.ToLower(text)
	hasMode, hasKey := strings.Contains(text, "no_auto_value_on_zero"), text == "sql_mode" || strings.Contains(text, "sql_mode=")
	if (hasMode || hasKey) && !setStatement.MatchString(text) {
		s.inDSN = s.inDSN || hasMode && hasKey
		s.hasMode, s.hasModeKey = s.hasMode || hasMode, s.hasModeKey || hasKey
	}
}

const maxDSN = 4096
