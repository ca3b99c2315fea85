package sqltext

import (
	"regexp"
	"strings"
)

// dialectComment starts the comment in which [Table.String] states a dialect.
const dialectComment = "/* dialect: "

var (
	// The markers of goose, sql-migrate, dbmate and tern.
	migrationMarker = regexp.MustCompile(`(?i)^--+\s*(?:\+goose\s|\+migrate\s|migrate:|create above / )\s*(up|down|drop below|statementend)\b`)
	// What MySQL, MariaDB and TiDB run although it looks like a comment.
	versionedComment = regexp.MustCompile(`^/\*(?:M?!\d*|T!(?:\[[\w,]*\])?)`)
)

// startsHashComment tells MySQL's # comments from PostgreSQL's operators #, #> and #-.
func (s *splitter) startsHashComment(b []byte) bool {
	if s.dialect == MySQL || len(s.text) == 0 {
		return true
	}
	return s.dialect == UnknownDialect && !hasPrefix(b, "#>") && (!hasPrefix(b, "#-") || hasPrefix(b, "#--"))
}

func (s *splitter) scanLineComment(b []byte) {
	if m := migrationMarker.FindStringSubmatch(firstLine(b)); m != nil {
		if step := strings.ToLower(m[1]); step != "statementend" {
			s.down = step != "up"
		}
		s.current.last = true
	}
	s.skipLine()
}

func (s *splitter) scanBlockComment(b []byte) {
	// mariadb-dump opens with a version that no server has, to address its client.
	if start := versionedComment.Find(b[:min(len(b), headSize)]); start != nil && !hasPrefix(b, "/*M!999999") {
		s.dialect, s.escapes, s.versioned = MySQL, backslashEscapes, true
		s.blank(len(start))
		return
	}
	for d, name := range dialectNames {
		if hasPrefixFold(b, dialectComment) && hasPrefixFold(b[len(dialectComment):], name+" */") {
			s.dialect, s.pinned, s.escapes = Dialect(d), true, Dialect(d).escapeRule()
		}
	}
	line := s.line()
	s.pos += len("/*")
	for depth := 1; depth > 0; {
		if !s.skipPast("*") {
			s.unclosed = &SyntaxError{line, "a comment is never closed"}
			break
		}
		if hasPrefix(s.peek(), "/") {
			s.pos++
			depth--
		} else if s.behind(2) == '/' && s.dialect == PostgreSQL { // only its comments nest
			depth++
		}
	}
	s.breakWords(s.line() - line)
}
