// Package sqltext reads the little that the checks need from SQL: which value
// of an insert lands in which column, and which columns a table has.
//
// It is no parser. Programs build their SQL from parts that are unknown until
// run time, in several dialects, and no grammar accepts all of that. The text
// passes through three stages, each of which passes over what it does not know:
// a splitter streams it into statements without comments and with one kind of
// quoting; go-sqllexer makes tokens of a statement, which are nested by their
// brackets; and [Inserts] or [Schema] picks out the clauses that matter.
package sqltext

import (
	"strconv"
	"strings"
)

// A hole is a number between two characters from Unicode's private use area.
const holeStart, holeEnd = "\uE000", "\uE001"

// Hole returns the text that stands in a query for its i'th part that is
// unknown until run time. It may stand anywhere, even inside a name or a string.
func Hole(i int) string {
	return holeStart + strconv.Itoa(i) + holeEnd
}

// cutHole returns the number of the hole that s starts with, and the text after it.
func cutHole(s string) (i int, rest string, ok bool) {
	s, ok = strings.CutPrefix(s, holeStart)
	digits := s[:len(s)-len(strings.TrimLeft(s, "0123456789"))]
	rest, closed := strings.CutPrefix(s[len(digits):], holeEnd)
	i, err := strconv.Atoi(digits)
	return i, rest, ok && closed && err == nil
}

// A Dialect is a family of databases.
type Dialect uint8

// The dialects.
const (
	UnknownDialect Dialect = iota
	MySQL                  // also MariaDB and TiDB
	PostgreSQL
	SQLite
	OtherDialect // SQL Server, Oracle, ClickHouse, CQL and the like
)

var dialectNames = [...]string{"unknown", "MySQL", "PostgreSQL", "SQLite", "other"}

func (d Dialect) String() string { return dialectNames[d] }

// containsFold reports whether s holds word, a lower-case ASCII word, in any letter case.
func containsFold(s, word string) bool {
	for i := 0; i+len(word) <= len(s); i++ {
		if s[i]|0x20 == word[0] && strings.EqualFold(s[i:i+len(word)], word) {
			return true
		}
	}
	return false
}

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= 0x80
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c <= ' ' }
