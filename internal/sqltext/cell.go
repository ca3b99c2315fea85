package sqltext

import "strconv"

// A CellKind says where the value of a [Cell] comes from.
type CellKind uint8

// The kinds of cell.
const (
	Other   CellKind = iota // any expression not listed here
	Arg                     // a positional parameter: ?, $1, ?1
	Named                   // a named parameter: :name, @name
	Unknown                 // a hole alone, bare or quoted
	Number                  // an integer literal, bare or quoted
	Default                 // NULL or DEFAULT alone, which leave an automatic key to the database
)

// A Cell is one value in a row of an insert. Parentheses, a cast, an alias,
// COALESCE or IFNULL around a value leave it that value.
type Cell struct {
	Kind       CellKind
	Index      int    // Arg: its index among the whole text's arguments, from 0. Unknown: the i of Hole(i).
	Name       string // Named: as written, without the sigil
	Value      int64  // Number
	Add        int64  // the constant added, as in ? + 1
	NullIfZero bool   // it is inside NULLIF(x, 0)
}

// readCell reads a sum of constants and at most one other term, and an alias after it.
func readCell(ts tokens) Cell {
	if len(ts) == 1 && ts[0].is("null", "default") {
		return Cell{Kind: Default}
	}
	var sum Cell
	for first := true; first || ts.at(0).is("+", "-"); first = false {
		negative := false
		for ts.at(0).is("+", "-") {
			negative = negative != ts.pop().is("-")
		}
		term := readTerm(&ts)
		switch {
		case term.Kind == Other, term.Kind == Default, negative && term.Kind != Number:
			return Cell{}
		case negative:
			term.Value, term.Add = -term.Value, -term.Add
		}
		switch {
		case first:
			sum = term
		case term.Kind == Number:
			sum.Add += term.Value + term.Add
		case sum.Kind == Number:
			term.Add += sum.Value + sum.Add
			sum = term
		default:
			return Cell{}
		}
	}
	alias := ts.at(0)
	if len(ts) == 0 || alias.is("as") || len(ts) == 1 && !alias.glued && (alias.kind == word || alias.kind == quoted) {
		return sum
	}
	return Cell{}
}

func readTerm(ts *tokens) Cell {
	var c Cell
	switch t := ts.pop(); {
	case t.kind == placeholder && t.number >= 0:
		c = Cell{Kind: Arg, Index: int(t.number)}
	case t.kind == named:
		c = Cell{Kind: Named, Name: t.text}
	case t.isParens():
		c = readCell(t.inner)
	case t.kind == word && ts.at(0).isParens():
		c = readCall(t.text, ts.pop().inner.list())
	default:
		if i, rest, ok := cutHole(t.text); ok && rest == "" {
			c = Cell{Kind: Unknown, Index: i}
		} else if n, err := strconv.ParseInt(t.text, 10, 64); err == nil {
			c = Cell{Kind: Number, Value: n}
		}
	}
	for ts.accept("::") {
		ts.name()
		ts.acceptAny("(", "precision")
	}
	return c
}

func readCall(function string, args []tokens) Cell {
	if len(args) == 0 {
		return Cell{}
	}
	switch function {
	case "cast", "convert", "coalesce", "ifnull":
		c := readCell(args[0])
		if (c.NullIfZero || c.Kind == Default) && len(args) > 1 && function != "convert" { // another value takes its place
			return Cell{}
		}
		return c
	case "nullif":
		c := readCell(args[0])
		if c.Kind != Other && len(args) == 2 && readCell(args[1]) == (Cell{Kind: Number}) {
			c.NullIfZero = true
		}
		return c
	}
	return Cell{}
}
