package sqltext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/DataDog/go-sqllexer"
)

type tokenKind uint8

const (
	noToken     tokenKind = iota // beyond the end
	word                         // a keyword, name or number, in lower case
	quoted                       // a string or quoted name, without its quotes
	symbol                       // one character
	hole                         // number is the i of Hole(i)
	placeholder                  // text is its style, such as ? or $1; number is its argument's index, or -1
	named                        // a named parameter, without its sigil
	group                        // text is its opening bracket
)

type token struct {
	kind     tokenKind
	glued    bool // no space comes before it
	unclosed bool // a group that lacks its closing bracket
	pos      int32
	number   int32
	before   int32 // how many arguments the text before it uses
	text     string
	inner    tokens // of a group
}

// A tokenizer numbers placeholders across the statements of one text.
type tokenizer struct {
	args int32
}

// tokenize returns the tokens of a statement's text, nested by their brackets.
func (z *tokenizer) tokenize(text string) tokens {
	flat := lex(text)
	out := flat[:0]
	for len(flat) > 0 {
		before := z.args
		t := z.next(&flat, text)
		t.before = before
		out = append(out, t)
	}
	return nest(&out, 0)
}

// lex returns the words, strings and symbols of text. The lexer keeps a.b, ?+1
// and a/b in one piece, which suits its own work but hides what we look for.
func lex(text string) tokens {
	// Db2's rules are the standard's, in which the splitter writes.
	lexer := sqllexer.New(text, sqllexer.WithDBMS(sqllexer.DBMSDB2))
	out := make(tokens, 0, min(len(text)/4, 256))
	done, glued := 0, false // a hole, or a name such as 2fa, reaches beyond the lexer's token
	for start, end := 0, 0; ; start = end {
		t := lexer.Scan()
		end += len(t.Value)
		switch t.Type {
		case sqllexer.EOF:
			return out
		case sqllexer.SPACE:
			glued = false
		case sqllexer.STRING:
			value := strings.ReplaceAll(t.Value[1:len(t.Value)-1], "''", "'")
			out, glued = append(out, token{kind: quoted, text: value, pos: int32(start)}), false
		default:
			for done = max(done, start); done < end; {
				piece := firstPiece(text[done:])
				piece.pos, piece.glued = int32(done), glued
				done += len(piece.text)
				if glued = !isSpace(piece.text[0]); glued {
					out = append(out, piece)
				}
			}
		}
	}
}

// firstPiece returns the hole, word or symbol that s starts with.
func firstPiece(s string) token {
	if strings.HasPrefix(s, holeStart) {
		if i, rest, ok := cutHole(s); ok {
			return token{kind: hole, text: s[:len(s)-len(rest)], number: int32(i)}
		}
	}
	if !isWordByte(s[0]) || s[0] == '$' {
		return token{kind: symbol, text: s[:1]}
	}
	n := 1
	for n < len(s) && isWordByte(s[n]) && !strings.HasPrefix(s[n:], holeStart) {
		n++
	}
	return token{kind: word, text: s[:n]}
}

// next takes one token from flat, putting the pieces of a parameter together.
func (z *tokenizer) next(flat *tokens, text string) token {
	t, after := flat.pop(), flat.at(0)
	if t.kind == word {
		t.text = strings.ToLower(t.text)
	}
	if !t.is("?", "$", ":", "@") {
		return t
	}
	if !after.glued {
		after = token{}
	}
	digits := after.text
	if t.text == "@" {
		digits = ""
		if strings.HasPrefix(after.text, "p") { // SQL Server's @p1
			digits = after.text[1:]
		}
	}
	switch n, err := strconv.ParseUint(digits, 10, 20); {
	case t.text != "?" && after.is(t.text): // :: and @@
		flat.pop()
		t.text += t.text
	case err == nil && after.kind == word:
		flat.pop()
		t.kind, t.text, t.number = placeholder, t.text+"1", int32(n)-1
		z.args = max(z.args, int32(n))
	case t.text == "?":
		t.kind, t.number = placeholder, z.args
		z.args++
	case t.text == "$" && after.kind == hole:
		flat.pop()
		t.kind, t.text, t.number = placeholder, "$1", -1
	case after.kind == word:
		last := flat.pop()
		for flat.at(0).is(".") && flat.at(1).kind == word && flat.at(1).glued {
			flat.pop()
			last = flat.pop()
		}
		t.kind, t.text = named, text[after.pos:int(last.pos)+len(last.text)]
	}
	return t
}

// maxDepth bounds every recursion over tokens. Deeper brackets stay symbols.
const maxDepth = 200

// nest takes tokens from flat up to the bracket that closes the current group.
func nest(flat *tokens, depth int) tokens {
	out := (*flat)[:0] // never overtakes what is still to be read
	for len(*flat) > 0 {
		if depth > 0 && flat.at(0).is(")", "]", "}") {
			break
		}
		t := flat.pop()
		if t.is("(", "[", "{") && depth < maxDepth {
			t.kind, t.inner = group, slices.Clone(nest(flat, depth+1))
			t.unclosed = flat.pop().kind == noToken
		}
		out = append(out, t)
	}
	return out
}
