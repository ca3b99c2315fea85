package sqltext

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
)

// A SyntaxError is SQL that could not be read.
type SyntaxError struct {
	Line   int // from 1
	Reason string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// A statement is the text of one statement. Its comments are gone but its line
// breaks remain, and every string or quoted name is written as a standard string.
type statement struct {
	text      string
	line      int
	cut       bool    // text is only the first maxStatement bytes
	backticks bool    // a name was quoted with them
	dialect   Dialect // what the text around the statement proves
	pinned    bool    // a comment states the dialect outright
	delimited bool    // a DELIMITER is in force
	last      bool    // a DELIMITER or a migration marker ends it, so no routine goes on past it
}

const (
	// maxStatement bounds the memory for one statement. A table with MySQL's
	// greatest number of partitions takes about a quarter of it.
	maxStatement = 2 << 20
	// headSize is enough of a statement to hold its first words.
	headSize = 64
)

// A splitter cuts a stream into statements, as the databases' own clients do.
// The lexer cannot: it needs all its text in memory, and its dialect in advance.
type splitter struct {
	window
	// wanted says from its first bytes whether to keep a statement. Nil keeps all.
	wanted    func(head []byte) bool
	dialect   Dialect
	pinned    bool
	escapes   escapeRule
	delimiter string
	stops     [256]bool // the bytes that may start something other than plain text
	versioned bool      // inside /*! */, whose text MySQL runs
	down      bool      // inside the down step of a migration
	unclosed  *SyntaxError

	current statement
	text    []byte
	dropped bool // the current statement is not wanted
}

func newSplitter(w window) *splitter {
	s := &splitter{window: w}
	for _, c := range []byte(";'\"`[$-#/*\x00\xC2\xEF") {
		s.stops[c] = true
	}
	return s
}

func splitString(text string) *splitter {
	return newSplitter(window{buf: []byte(text)})
}

func splitStream(r io.Reader) *splitter {
	return newSplitter(window{src: r, buf: make([]byte, 0, windowSize)})
}

// statements yields the wanted statements, except those of down steps.
func (s *splitter) statements() iter.Seq[statement] {
	return func(yield func(statement) bool) {
		for len(s.peek()) > 0 {
			down := s.down
			s.current, s.text, s.dropped = statement{}, s.text[:0], false
			s.scanStatement()
			s.noteStatement()
			if down || s.dropped || s.wanted != nil && !s.current.last && !s.wanted(s.text) {
				s.text = s.text[:0]
			}
			if len(s.text) == 0 && !s.current.last {
				continue
			}
			st := s.current
			st.text, st.dialect, st.pinned, st.delimited = string(s.text), s.dialect, s.pinned, s.delimiter != ""
			if !yield(st) {
				return
			}
		}
	}
}

// scanStatement reads up to the end of the current statement.
func (s *splitter) scanStatement() {
	for !s.current.last {
		b := s.peek()
		if len(b) == 0 {
			return
		}
		if len(s.text) == 0 && s.skipPreamble(b) {
			continue
		}
		switch c := b[0]; {
		case !s.stops[c]:
			n := 1
			for n < len(b) && !s.stops[b[n]] {
				n++
			}
			s.take(b[:n])
		case s.delimiter != "" && hasPrefix(b, s.delimiter):
			s.pos += len(s.delimiter)
			s.current.last = true
		case c == ';':
			s.pos++
			return
		case c == '\'' || c == '"' || c == '`':
			s.scanQuoted(c)
		case c == '[' && s.startsBracketedName(b):
			s.scanQuoted(']')
		case c == '$' && (s.scanVariable(b) || s.scanDollarQuoted(b)):
		case hasPrefix(b, "--"), c == '#' && s.startsHashComment(b):
			s.scanLineComment(b)
		case hasPrefix(b, "/*"):
			s.scanBlockComment(b)
		case s.versioned && hasPrefix(b, "*/"):
			s.versioned = false
			s.blank(len("*/"))
		case hasPrefix(b, "\uFEFF"): // also in the middle, where files were joined
			s.blank(len("\uFEFF"))
		case hasPrefix(b, "\u00A0"): // pasted from a web page
			s.blank(len("\u00A0"))
		case c == 0: // the lexer would stop here
			s.blank(1)
		default:
			s.take(b[:1])
		}
	}
}

// skipPreamble passes over a space or a client's command before a statement,
// and reports whether b starts with one.
func (s *splitter) skipPreamble(b []byte) bool {
	const command = "delimiter"
	switch {
	case isSpace(b[0]):
		s.pos++
	case b[0] == '\\': // psql's \connect and \restrict
		s.skipLine()
	case b[0]|0x20 == 'd' && hasPrefixFold(b, command) && len(b) > len(command) && isSpace(b[len(command)]):
		s.dialect, s.delimiter = MySQL, ""
		if words := strings.Fields(firstLine(b)); len(words) > 1 && words[1] != ";" {
			s.delimiter = words[1]
			s.stops[s.delimiter[0]] = true
		}
		s.skipLine()
	default:
		s.current.line = s.line()
		return false
	}
	return true
}

var (
	onlyPostgreSQL = regexp.MustCompile(`(?i)^(set\s+standard_conforming_strings\s*(=|to)\s*'?on|create\s+extension\s|create\s+type\s+\S+\s+as\s+enum)`)
	copyFromStdin  = regexp.MustCompile(`(?i)\sfrom\s+stdin\b`)
)

// noteStatement acts on the statements that say how to read the text after them.
func (s *splitter) noteStatement() {
	switch {
	case hasPrefixFold(s.text, "pragma "):
		s.dialect, s.escapes = SQLite, noEscapes
	case (hasPrefixFold(s.text, "set ") || hasPrefixFold(s.text, "create ")) && onlyPostgreSQL.Match(s.text):
		s.dialect, s.escapes = PostgreSQL, noEscapes
	case isCopy(s.text) && copyFromStdin.Match(s.text):
		s.dialect = PostgreSQL
		for line := s.line(); ; {
			if !s.skipPast("\n\\.") {
				s.unclosed = &SyntaxError{line, `the rows of COPY have no \. line after them`}
			}
			if b := s.peek(); len(b) == 0 || isSpace(b[0]) {
				break
			}
		}
	}
}

func isCopy(head []byte) bool { return hasPrefixFold(head, "copy ") }

// scanVariable makes a hole of a ${NAME} that goose or Flyway fills in, and reports whether b starts with one.
func (s *splitter) scanVariable(b []byte) bool {
	end := bytes.IndexByte(b[:min(len(b), headSize)], '}')
	if s.wanted == nil || !hasPrefix(b, "${") || end < 0 { // in a query, holes are the caller's to number
		return false
	}
	s.pos += end + 1
	s.write([]byte(Hole(0)))
	return true
}

// take moves past b, the next bytes, and adds them to the statement.
func (s *splitter) take(b []byte) {
	s.pos += len(b)
	s.write(b)
}

// blank moves past n bytes that separate words as a space does.
func (s *splitter) blank(n int) {
	s.pos += n
	s.breakWords(0)
}

// breakWords adds a space and some line breaks to a statement that has begun.
func (s *splitter) breakWords(lines int) {
	if len(s.text) > 0 && !s.dropped {
		s.write([]byte(" " + strings.Repeat("\n", min(lines, maxStatement))))
	}
}

func (s *splitter) write(b []byte) {
	if !s.dropped {
		s.keep(b)
	}
}

func (s *splitter) keep(b []byte) {
	if s.wanted == nil {
		s.text = append(s.text, b...)
		return
	}
	before := len(s.text)
	if before+len(b) > maxStatement {
		s.current.cut = true
		b = b[:maxStatement-before]
	}
	s.text = append(s.text, b...)
	if before < headSize && len(s.text) >= headSize {
		s.dropped = !s.wanted(s.text) && !isCopy(s.text)
	}
}

func firstLine(b []byte) string {
	b = b[:min(len(b), 2*headSize)]
	if end := bytes.IndexAny(b, lineEnds); end >= 0 {
		b = b[:end]
	}
	return string(b)
}
