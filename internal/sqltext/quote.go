package sqltext

import (
	"bytes"
	"strings"
)

// An escapeRule says whether a backslash in a string escapes the next character.
// It does in MySQL, and not in PostgreSQL or SQLite.
type escapeRule uint8

const (
	undecided escapeRule = iota
	backslashEscapes
	noEscapes
)

func (d Dialect) escapeRule() escapeRule {
	if d == MySQL {
		return backslashEscapes
	}
	return noEscapes
}

var quoteMark = []byte("'")

// scanQuoted reads a string or a quoted name, up to end.
func (s *splitter) scanQuoted(end byte) {
	rule := s.escapes
	switch {
	case end == '`' || end == ']':
		s.current.backticks = s.current.backticks || end == '`'
		rule = noEscapes
	case end == '\'' && s.behind(1)|0x20 == 'e' && !isWordByte(s.behind(2)): // PostgreSQL's E'...'
		rule = backslashEscapes
	}
	line := s.line()
	s.pos++
	s.write([]byte(" '"))
	for {
		b := s.peek()
		n := 0
		for n < len(b) && b[n] != end && b[n] != '\\' && b[n] != '\'' && b[n] != 0 {
			n++
		}
		s.take(b[:n])
		b = s.peek()
		switch {
		case len(b) == 0:
			s.unclosed = &SyntaxError{line, "a quote is never closed"}
			return
		case b[0] == end && (len(b) == 1 || b[1] != end):
			s.pos++
			s.write(quoteMark)
			return
		case b[0] == '\\' && len(b) > 1 && b[1] == end && rule == undecided:
			s.escapes = guessEscapes(b[:min(len(b), lookahead)], end)
			rule = s.escapes
		case b[0] == end, b[0] == '\\' && len(b) > 1 && rule != noEscapes && (rule != undecided || b[1] == '\\'):
			if b[0] == '\\' && rule == undecided {
				s.write(b[:1]) // two backslashes end no string under either rule
			}
			s.pos++
			s.takeQuoted(b[1:2])
		default:
			s.takeQuoted(b[:1])
		}
	}
}

// takeQuoted moves past one byte of a string, and adds it as a standard string spells it.
func (s *splitter) takeQuoted(c []byte) {
	switch c[0] {
	case 0:
		s.blank(1)
	case '\'':
		s.write(quoteMark)
		fallthrough
	default:
		s.take(c)
	}
}

// guessEscapes picks the rule under which b makes sense for longer.
// b starts inside a string, at a backslash before the string's quote.
func guessEscapes(b []byte, quote byte) escapeRule {
	if sensibleLength(b, quote, noEscapes) > sensibleLength(b, quote, backslashEscapes) {
		return noEscapes
	}
	return backslashEscapes
}

// sensibleLength returns how much of b reads as SQL. Under the wrong rule,
// strings and code trade places: a word soon follows a closing quote, a
// backslash stands outside a string, or the text ends inside one.
func sensibleLength(b []byte, quote byte, rule escapeRule) int {
	inside := true
	for i := 0; i < len(b); i++ {
		switch {
		case b[i] == '\\' && !inside:
			return i
		case b[i] == '\\' && rule == backslashEscapes:
			i++
		case b[i] == quote:
			inside = !inside
			if !inside && i+1 < len(b) && isWordByte(b[i+1]) {
				return i
			}
		}
	}
	if inside && len(b) < lookahead {
		return len(b) - 1
	}
	return len(b)
}

// startsBracketedName tells SQLite's [name] from PostgreSQL's arrays.
func (s *splitter) startsBracketedName(b []byte) bool {
	before := s.behind(1)
	return s.dialect != PostgreSQL && (isSpace(before) || strings.IndexByte("(,.", before) >= 0) &&
		len(b) > 1 && isWordByte(b[1]) && !isDigit(b[1]) && b[1] != '$'
}

// scanDollarQuoted passes over PostgreSQL's $tag$...$tag$, and reports whether b starts with one.
func (s *splitter) scanDollarQuoted(b []byte) bool {
	if s.dialect == MySQL || s.dialect == SQLite || isWordByte(s.behind(1)) {
		return false
	}
	b = b[:min(len(b), headSize)]
	n := 1
	for n < len(b) && b[n] != '$' && isWordByte(b[n]) {
		n++
	}
	if n == len(b) || b[n] != '$' || isDigit(b[1]) || bytes.Contains(b[:n], []byte(holeStart)) {
		return false
	}
	tag, line := string(b[:n+1]), s.line()
	s.pos += len(tag)
	if !s.skipPast(tag) {
		s.unclosed = &SyntaxError{line, tag + " is never closed"}
	}
	s.write([]byte(" ''"))
	s.breakWords(s.line() - line)
	return true
}
