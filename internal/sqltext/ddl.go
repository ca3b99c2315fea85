package sqltext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A script applies the statements of one text to a schema.
type script struct {
	*Schema
	st       statement
	database string // as set by USE
	routine  int    // the line of the routine whose body is being passed over, or 0
	blocks   int    // how many of its BEGINs and CASEs are open
}

func (s *Schema) run(split *splitter) error {
	sc := script{Schema: s}
	split.wanted = sc.wants
	var first *SyntaxError
	for sc.st = range split.statements() {
		first = cmp.Or(first, sc.apply(new(tokenizer).tokenize(sc.st.text)))
	}
	if split.err != nil {
		return split.err
	}
	if first = cmp.Or(first, split.unclosed); first != nil {
		return first
	}
	if sc.routine > 0 && sc.blocks > 0 {
		return &SyntaxError{sc.routine, "this routine has a BEGIN without an END"}
	}
	return nil
}

func (sc *script) wants(head []byte) bool {
	return sc.routine > 0 || slices.ContainsFunc([]string{"create", "alter", "rename", "drop", "use", "set", holeStart},
		func(verb string) bool { return hasPrefixFold(head, verb) })
}

// maxItems bounds the time for one statement. MySQL allows 4,096 columns and 8,192 partitions.
const maxItems = 10_000

var tableModifiers = []string{"or replace", "global", "local", "temporary", "temp", "unlogged", "foreign", "external", "online", "ignore"}

func (sc *script) apply(ts tokens) *SyntaxError {
	sc.prove(sc.st.dialect)
	if sc.skipRoutine(ts) {
		return nil
	}
	for ts.at(0).kind == hole {
		ts.pop()
	}
	verb := ts.pop()
	if i := ts.index("create table", "alter table", "drop table"); i < len(ts) && !ts.at(0).is("schema", "publication", "extension") {
		return sc.errorAt(ts[i], "a semicolon is missing before this statement")
	}
	for ts.acceptAny(tableModifiers...) {
	}
	if !verb.is("create", "alter", "rename", "drop") || !ts.acceptAny("table", "tables") {
		sc.applyToDatabase(verb, ts)
		return nil
	}
	if sc.st.cut {
		return sc.errorAt(verb, "this statement is longer than %d MB; is a semicolon missing?", maxStatement>>20)
	}
	if t, found := ts.find(func(t token) bool { return t.unclosed || t.is(")") }); found {
		return sc.errorAt(t, "this %s has no partner", t.text)
	}
	if len(ts.list()) > maxItems || slices.ContainsFunc(ts, func(t token) bool { return len(t.inner.list()) > maxItems }) {
		return sc.errorAt(verb, "this statement has a list of more than %d items", maxItems)
	}
	switch verb.text {
	case "create":
		return sc.create(ts)
	case "alter":
		return sc.alter(ts)
	case "rename":
		return sc.renameTables(ts)
	default:
		return sc.drop(ts)
	}
}

// skipRoutine reports whether ts is part of a stored routine, whose statements
// end in semicolons like any others but do not run when it is created.
func (sc *script) skipRoutine(ts tokens) bool {
	if sc.routine == 0 {
		kind := ts.at(ts.index("procedure", "function", "trigger", "event", "table", "view", "index", "on", "as", "("))
		if !ts.at(0).is("create") || !kind.is("procedure", "function", "trigger", "event") {
			return false
		}
		sc.routine, sc.blocks = sc.st.line, 0
	}
	for i, t := range ts {
		switch {
		case ts.at(i - 1).is("."):
		case t.is("begin", "case") && !ts.at(i-1).is("end"):
			sc.blocks++
		case t.is("end") && !ts.at(i+1).is("if", "loop", "while", "repeat", "for"):
			sc.blocks--
		}
	}
	if sc.st.last || sc.blocks <= 0 && !sc.st.delimited {
		sc.routine = 0
	}
	return true
}

// applyToDatabase runs USE and DROP DATABASE.
func (sc *script) applyToDatabase(verb token, ts tokens) {
	switch {
	case verb.is("use"):
		n, _ := ts.name()
		sc.database = n.base
	case verb.is("drop") && ts.acceptAny("database", "schema"):
		ts.accept("if exists")
		n, _ := ts.name()
		for _, defs := range sc.tables {
			for _, def := range slices.Clone(defs) {
				if n.base != "" && def.schema == n.base {
					sc.remove(def)
				}
			}
		}
	}
}

func (sc *script) drop(ts tokens) *SyntaxError {
	ts.accept("if exists")
	var names []name
	for _, item := range ts.list() {
		n, err := sc.tableName(&item)
		if err != nil {
			return err
		}
		if len(item) > 0 && !item[0].is("cascade", "restrict", "wait", "nowait", "purge", "on", "sync") && !item.hasHole() {
			return sc.unexpected(item, "a comma or the end of DROP TABLE")
		}
		names = append(names, n)
	}
	for _, n := range names {
		sc.remove(sc.find(n, sc.st.dialect))
	}
	return nil
}

func (sc *script) renameTables(ts tokens) *SyntaxError {
	ts.accept("if exists")
	var pairs [][2]name
	for _, item := range ts.list() {
		from, err := sc.tableName(&item)
		if err != nil {
			return err
		}
		if !item.accept("to") {
			return sc.unexpected(item, "TO")
		}
		to, err := sc.tableName(&item)
		if err != nil {
			return err
		}
		pairs = append(pairs, [2]name{from, to})
	}
	for _, pair := range pairs {
		if def := sc.find(pair[0], sc.st.dialect); def != nil {
			sc.rename(def, pair[1])
		}
	}
	return nil
}

func (sc *script) tableName(ts *tokens) (name, *SyntaxError) {
	n, ok := ts.name()
	if !ok {
		return n, sc.unexpected(*ts, "a table's name")
	}
	n.schema = cmp.Or(n.schema, sc.database)
	return n, nil
}

// dialect returns the dialect of the statement, given what its own spelling proves.
func (sc *script) dialect(spelt Dialect) Dialect {
	if sc.st.pinned || sc.st.dialect != UnknownDialect {
		return sc.st.dialect
	}
	sc.prove(spelt)
	return spelt
}

func (sc *script) unexpected(found tokens, want string) *SyntaxError {
	if len(found) == 0 {
		return sc.errorAt(token{}, "%s is missing", want)
	}
	return sc.errorAt(found[0], "found %.40q in place of %s", found[0].text, want)
}

func (sc *script) errorAt(t token, format string, args ...any) *SyntaxError {
	return &SyntaxError{sc.st.line + strings.Count(sc.st.text[:t.pos], "\n"), fmt.Sprintf(format, args...)}
}
