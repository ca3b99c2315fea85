package sqltext

import (
	"slices"
	"strings"
)

// An Insert is an INSERT or REPLACE statement.
type Insert struct {
	Table   string   // lower case, unquoted, without its schema; "" if wholly or partly unknown
	Columns []string // lower case, unquoted; nil without a column list; "" for an unknown one
	// Rows has the complete rows of VALUES, the one row of SET, or a row for each arm of a SELECT.
	Rows     [][]Cell
	Open     bool    // the rows are missing, or go on in unknown text
	FirstArg int     // how many positional arguments the text before the rows uses
	Dialect  Dialect // what the statement's own spelling proves
}

// Inserts returns every INSERT and REPLACE in query, which may have holes (see [Hole]).
func Inserts(query string) []Insert {
	if !containsFold(query, "insert") && !containsFold(query, "replace") &&
		(!strings.Contains(query, holeStart) || !containsFold(query, "into")) {
		return nil
	}
	var (
		z       tokenizer
		inserts []Insert
	)
	for st := range splitString(query).statements() {
		ts := z.tokenize(st.text)
		inserts = appendInserts(inserts, ts, int(z.args))
	}
	return inserts
}

// appendInserts looks inside groups too, where a WITH clause may have an insert.
// By the end of ts, args arguments are used.
func appendInserts(inserts []Insert, ts tokens, args int) []Insert {
	start := -1
	finish := func(end int) {
		if start < 0 {
			return
		}
		if in, ok := readInsert(ts[start:end], args); ok {
			inserts = append(inserts, in)
		}
	}
	for i, t := range ts {
		isVerb := t.is("insert", "replace") && !ts.at(i+1).isParens() && !ts.at(i-1).is("or", ".") ||
			i == 0 && t.kind == hole && ts.at(1).is("into")
		if isVerb {
			finish(i)
			start = i
		}
		inserts = appendInserts(inserts, t.inner, args)
	}
	finish(len(ts))
	return inserts
}

// readInsert reads the statement whose verb is ts[0], and reports whether it is an insert.
func readInsert(ts tokens, args int) (Insert, bool) {
	in := Insert{Dialect: insertDialect(ts)}
	ts.pop()
	ts.acceptAny("low_priority", "high_priority", "delayed")
	ts.acceptAny("ignore", "or replace", "or ignore", "or abort", "or fail", "or rollback")
	if ts.at(0).kind == hole && ts.at(1).is("into") {
		ts.pop()
	}
	into := ts.accept("into")
	if into && ts.at(0).is("table") && !ts.at(1).isParens() && !ts.at(1).is(rowKeywords...) {
		ts.pop()
	}
	table, ok := ts.name()
	if !ok {
		return in, false
	}
	in.Table = table.base
	if ts.accept("as") {
		ts.pop()
	}
	ts.accept("partition (")
	if t := ts.at(0); t.isParens() && !t.inner.at(0).is("select", "with") {
		in.Columns = readColumnNames(ts.pop())
	} else if t.kind == hole && ts.at(1).is(rowKeywords...) {
		ts.pop()
		in.Columns = []string{""}
	}
	if ts.at(0).is("overriding", "output") {
		ts.until("values", "select")
	}

	in.FirstArg = args
	if len(ts) > 0 {
		in.FirstArg = int(ts[0].before)
	}
	switch {
	case ts.accept("default values"):
	case ts.accept("set"):
		in.Dialect = MySQL
		in.readAssignments(ts.until("on duplicate", "as", "returning"))
	case ts.at(0).is(rowKeywords...), ts.at(0).isParens():
		in.readQuery(ts)
	case into && (len(ts) == 0 || ts[0].kind == hole):
		in.Open = true
	default: // prose, such as "insert into users failed"
		return in, false
	}
	in.alignColumns()
	return in, true
}

var rowKeywords = []string{"values", "value", "select", "with", "set"}

func readColumnNames(list token) []string {
	names := []string{}
	for _, item := range list.inner.list() {
		n, ok := item.name()
		if !ok || len(item) > 0 {
			n.base = ""
		}
		names = append(names, n.base)
	}
	return names
}

// readAssignments reads what follows SET.
func (in *Insert) readAssignments(ts tokens) {
	var row []Cell
	for _, item := range ts.list() {
		column, _ := item.name()
		if !item.acceptAny("=", ": =") || len(item) == 0 {
			in.Open = true
			break
		}
		in.Columns, row = append(in.Columns, column.base), append(row, readCell(item))
	}
	if row == nil {
		in.Open = true
		return
	}
	in.Rows = [][]Cell{row}
}

// readQuery reads the rows of VALUES or SELECT, or of a UNION of those.
func (in *Insert) readQuery(ts tokens) {
	if ts.accept("with") {
		ts.until("select")
	}
	for len(ts) > 0 && !in.Open {
		arm := ts.until("union")
		ts.acceptAny("union all", "union distinct", "union")
		switch {
		case arm.at(0).isParens():
			in.readQuery(arm[0].inner)
		case arm.acceptAny("values", "value"):
			in.readValues(arm)
		case arm.acceptAny("select distinct", "select all", "select"):
			in.readSelect(arm)
		default:
			in.Open = arm.hasHole()
		}
	}
}

func (in *Insert) readValues(ts tokens) {
	for {
		ts.accept("row")
		row := ts.pop()
		if !row.isParens() || row.unclosed {
			in.Open = true
			return
		}
		if in.addRow(row.inner.list()); in.Open {
			return
		}
		if !ts.accept(",") {
			in.Open = ts.at(0).kind == hole
			return
		}
	}
}

func (in *Insert) readSelect(ts tokens) {
	items := ts.until(selectEnds...).list()
	switch {
	case len(items) == 0:
		in.Open = true
	case !slices.ContainsFunc(items, isStar):
		in.addRow(items)
	case len(items) == 1 && ts.accept("from") && ts.at(0).isParens(): // SELECT * FROM (SELECT ?, ?) AS t
		in.readQuery(ts[0].inner)
	}
}

var selectEnds = []string{"from", "where", "on", "limit", "order by", "group by", "having", "returning"}

func isStar(item tokens) bool { return item.at(len(item) - 1).is("*") }

// addRow adds a row, or marks the insert open if a hole stands for several of its values.
func (in *Insert) addRow(items []tokens) {
	fits := len(items) == len(in.Columns) && !slices.Equal(in.Columns, []string{""}) || in.Columns == nil && len(items) > 1
	if !fits && slices.ContainsFunc(items, tokens.hasHole) {
		in.Open = true
		return
	}
	row := make([]Cell, len(items))
	for i, item := range items {
		row[i] = readCell(item)
		// Unknown values for unknown columns may hold any number of placeholders.
		if item.hasHole() && in.Columns != nil && in.Columns[i] == "" && slices.ContainsFunc(items[i:], hasQuestionMark) {
			in.Open = true
			break
		}
	}
	in.Rows = append(in.Rows, row)
}

func hasQuestionMark(ts tokens) bool { return ts.uses("?") }

// alignColumns widens the unknown part of a column list to fit the rows,
// so that the names after it line up with their values.
func (in *Insert) alignColumns() {
	first := slices.Index(in.Columns, "")
	if first < 0 || len(in.Rows) == 0 || len(in.Rows[0]) == len(in.Columns) {
		return
	}
	end := len(in.Columns)
	for in.Columns[end-1] != "" {
		end--
	}
	if width := len(in.Rows[0]) - first - (len(in.Columns) - end); width >= 0 {
		in.Columns = slices.Replace(in.Columns, first, end, make([]string, width)...)
	}
}
