// Package docs embeds the page of each check, which is also its help text.
package docs

import (
	"embed"
	"strings"
)

//go:embed zeroinsert.md partbits.md idreuse.md
var pages embed.FS

// Help returns the page of a check without its title, so that its first paragraph is the check's summary.
// It returns "" if there is no such check.
func Help(check string) string {
	page, _ := pages.ReadFile(check + ".md")
	_, text, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "\n\n")
	return text
}
