// Package directive reads the //partid: comments that users write.
package directive

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"
)

// checks are the names that an ignore directive may give. The first reports the directives that name none of them.
var checks = []string{"zeroinsert", "partbits", "idreuse"}

// A Directive is a comment that starts with //partid:.
type Directive struct {
	verb string
	args []string
}

// Parse returns the directive that a comment is, if it is one.
func Parse(comment *ast.Comment) (d Directive, ok bool) {
	text, tight := strings.CutPrefix(comment.Text, "//partid:")
	if !tight {
		if text, ok = strings.CutPrefix(comment.Text, "// partid:"); !ok {
			return d, false
		}
	}
	text, _, _ = strings.Cut(text, " //") // a second comment is no reason
	words := append(strings.Fields(strings.ToLower(text)), "")
	d = Directive{verb: words[0], args: words[1:max(1, len(words)-1)]}
	// With a space after the slashes it may be prose, so only the verbs count.
	return d, tight || d.verb == "ignore" || d.verb == "sqlmode"
}

// Ignores returns the checks that an ignore directive names.
func (d Directive) Ignores() []string {
	if d.verb != "ignore" || len(d.args) == 0 {
		return nil
	}
	return strings.Split(strings.TrimRight(d.args[0], ":,"), ",")
}

// Fault returns what is wrong with the directive, and the check that is to say so.
func (d Directive) Fault() (message, check string) {
	switch d.verb {
	case "layout":
	case "sqlmode":
		if len(d.args) == 0 || !slices.Contains(strings.Split(d.args[0], ","), "no_auto_value_on_zero") {
			return "//partid:sqlmode knows one mode; write //partid:sqlmode NO_AUTO_VALUE_ON_ZERO", checks[0]
		}
	case "ignore":
		names := d.Ignores()
		if names == nil || slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(checks, name) }) {
			return "//partid:ignore names no check, so it silences nothing; write zeroinsert, partbits or idreuse, then the reason", checks[0]
		}
		if len(d.args) == 1 {
			return fmt.Sprintf("//partid:ignore %s gives no reason, so it silences nothing; say why the code is right", d.args[0]), names[0]
		}
	default:
		return fmt.Sprintf("//partid:%s is not a directive; write //partid:ignore or //partid:sqlmode", d.verb), checks[0]
	}
	return "", ""
}

// SaysKeepsZero reports whether one of the files has the directive //partid:sqlmode NO_AUTO_VALUE_ON_ZERO.
func SaysKeepsZero(files []*ast.File) bool {
	for _, file := range files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if d, ok := Parse(comment); ok && d.verb == "sqlmode" {
					if fault, _ := d.Fault(); fault == "" {
						return true
					}
				}
			}
		}
	}
	return false
}
