package sqltext

import (
	"slices"
	"strings"
)

// is reports whether t is one of the given keywords or symbols.
func (t token) is(texts ...string) bool {
	return (t.kind == word || t.kind == symbol) && slices.Contains(texts, t.text)
}

func (t token) isParens() bool { return t.kind == group && t.text == "(" }

// tokens is what is left to read of a statement or a group.
type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts *tokens) pop() token {
	t := ts.at(0)
	if len(*ts) > 0 {
		*ts = (*ts)[1:]
	}
	return t
}

// startsWith reports whether ts starts with the keywords and symbols of phrase,
// which has a space between each two. "(" in a phrase stands for a whole group.
func (ts tokens) startsWith(phrase string) bool { return ts.accept(phrase) }

// accept takes phrase from the start of ts, and reports whether it was there.
func (ts *tokens) accept(phrase string) bool {
	rest := *ts
	for phrase != "" {
		var want string
		want, phrase, _ = strings.Cut(phrase, " ")
		if len(rest) == 0 || rest[0].text != want || rest[0].kind == quoted || rest[0].kind == named {
			return false
		}
		rest = rest[1:]
	}
	*ts = rest
	return true
}

// acceptAny takes the first of the phrases that ts starts with.
func (ts *tokens) acceptAny(phrases ...string) bool {
	return slices.ContainsFunc(phrases, ts.accept)
}

// index returns where the first of any of the phrases starts, outside brackets, or len(ts).
func (ts tokens) index(phrases ...string) int {
	for i := range ts {
		for _, phrase := range phrases {
			if strings.HasPrefix(phrase, ts[i].text) && ts[i:].startsWith(phrase) && !ts.at(i-1).is(".") {
				return i
			}
		}
	}
	return len(ts)
}

func (ts tokens) has(phrases ...string) bool { return ts.index(phrases...) < len(ts) }

// until takes the tokens before the first of any of the phrases.
func (ts *tokens) until(phrases ...string) tokens {
	i := ts.index(phrases...)
	before := (*ts)[:i]
	*ts = (*ts)[i:]
	return before
}

// list splits ts at its commas. No tokens make no items.
func (ts tokens) list() []tokens {
	if len(ts) == 0 {
		return nil
	}
	items := []tokens{ts.until(",")}
	for ts.accept(",") {
		items = append(items, ts.until(","))
	}
	return items
}

// find returns the first token that matches, looking inside groups too.
func (ts tokens) find(match func(token) bool) (token, bool) {
	for _, t := range ts {
		if match(t) {
			return t, true
		}
		if t, ok := t.inner.find(match); ok {
			return t, true
		}
	}
	return token{}, false
}

// hasHole reports whether a hole stands in ts outside brackets and quotes.
func (ts tokens) hasHole() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.kind == hole })
}

// A name is a table's or a column's, in lower case.
type name struct {
	schema string // the part before the last dot, if it is known
	base   string // "" if any of it is unknown
}

// name takes a name, which may be qualified, and reports whether one was there.
func (ts *tokens) name() (n name, ok bool) {
	for {
		t := ts.at(0)
		if t.kind != word && t.kind != quoted && t.kind != hole {
			return n, false
		}
		n.schema, n.base = n.base, strings.ToLower(ts.pop().text)
		for t.kind != quoted && ts.at(0).glued && (ts.at(0).kind == word || ts.at(0).kind == hole) {
			ts.pop()
			n.base = ""
		}
		if strings.Contains(n.base, holeStart) {
			n.base = ""
		}
		if !ts.accept(".") {
			return n, true
		}
	}
}
