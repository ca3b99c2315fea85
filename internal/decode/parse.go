package decode

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode"

	"github.com/partid/partid/runtime"
)

// unwrap takes off what editors and spreadsheets put around a lone value: space,
// the separators of empty cells, quotes, and Excel's ="..." and '... for text.
func unwrap(text []byte) []byte {
	text = bytes.TrimSuffix(text, []byte("\n"))
	if n := len(text); n > 0 && isDigit(text[0]) && isDigit(text[n-1]) {
		return text
	}
	// A comma in front stays: in some countries ",5" is one half.
	return bytes.TrimLeftFunc(
		bytes.TrimRightFunc(text, func(r rune) bool { return r == ',' || isWrapping(r) }),
		func(r rune) bool { return r == '=' || isWrapping(r) })
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isWrapping(r rune) bool {
	const byteOrderMark = '\uFEFF' // inside files that were joined
	return r == '"' || r == '\'' || r == ';' || r == byteOrderMark || unicode.IsSpace(r)
}

// isComment asks for a space after the #, since #N/A and ##### are lost IDs.
func isComment(text []byte) bool { return text[0] == '#' && (len(text) == 1 || text[1] == ' ') }

// diagnoses explains the common ways in which an ID is spoilt. None is
// repaired: each may have lost digits, or may be two values.
var diagnoses = []struct {
	pattern *regexp.Regexp
	message string
}{
	{
		regexp.MustCompile(`^\d+([.,]\d+)?[Ee][+-]?\d+$`),
		"is in scientific notation, so a spreadsheet has probably rounded the ID; export it again, and import the column as text",
	},
	{
		regexp.MustCompile(`^\d{1,3}([,.'’\p{Zs}]\d{3})+([.,]0+)?$`),
		"has thousands separators, so a spreadsheet may have rounded the ID; export it again, and import the column as text",
	},
	{
		regexp.MustCompile(`^\d+\.\d+$`),
		"has a decimal point, so it has been a float and may be rounded; export it again as an integer or text",
	},
	{
		regexp.MustCompile(`\d"?[\s,;|]|[\s,;|]"?\d`),
		"has several values; give one ID to a line, as cut -f does",
	},
	{
		regexp.MustCompile(`\x00`),
		"has NUL bytes; save the file as UTF-8, or as UTF-16 with a byte order mark",
	},
}

func parse(l *runtime.Layout, text []byte) (int64, error) {
	var w runtime.Word
	if err := runtime.DecodeText(l, &w, text); err != nil {
		return 0, explain(l, text, err)
	}
	if len(text) == 0 {
		return 0, errors.New("it is empty")
	}
	return w.Int64(l.Offset()), nil
}

func explain(l *runtime.Layout, text []byte, err error) error {
	if errors.Is(err, runtime.ErrSyntax) {
		for _, d := range diagnoses {
			if d.pattern.Match(text[:min(len(text), 64)]) {
				return fmt.Errorf("%.40q %s", text, d.message)
			}
		}
		return err
	}
	fromZero := *l
	fromZero.Start = 0
	if runtime.DecodeText(&fromZero, new(runtime.Word), text) == nil {
		return fmt.Errorf("%w; for Spark's own IDs, use -start 0", err)
	}
	return err
}
