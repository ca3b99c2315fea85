package flow

import (
	"fmt"
	"go/token"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// A Use is something that a function does with a value, seen from that function or from one of its callers.
type Use[D comparable] struct {
	Data  D          // what is done; its fields must be exported, for facts
	Value *term.Term // in terms of Function; several values make a list

	Function *Function
	Instr    ssa.Instruction // that does it, or leads to it
	Span                     // for a report: that of Instr, or of the use inside a literal that Instr runs
	Via      *Call           // by which Function leads to it, or nil if Function does it itself

	Origin token.Pos // where it is done, or else the call by which the way there leaves this package
	Place  string    // the file and line where it is done, if that is in another package

	blame *Finding
}

// A Finding is a report that a check means to make.
type Finding struct {
	analysis.Diagnostic
	// Source is where the faulty value came from, if that is known. One source and one use give one report.
	Source token.Pos
	// Excusable says that callers may yet show the value to be harmless. If all of them are in view, they are asked.
	Excusable bool
}

// Finding returns a finding that stands at the span.
func (s Span) Finding(format string, args ...any) *Finding {
	return &Finding{Pos: s.Pos, End: s.End, Message: fmt.Sprintf(format, args...)}
}

// A Verdict is what a check makes of a use.
type Verdict struct {
	Finding *Finding
	// Settled says that no caller can add anything. A use whose value has no inputs is
	// settled anyway, unless Open says that it matters how the function is called.
	Settled, Open bool
}

// Related returns a note that points to where the use is done, or nil if the report stands there.
func (u *Use[D]) Related(what string) []analysis.RelatedInformation {
	switch {
	case u.Place != "":
		return []analysis.RelatedInformation{{Pos: u.Origin, Message: "this call leads to " + what + " at " + u.Place}}
	case u.Origin != u.Pos:
		return []analysis.RelatedInformation{{Pos: u.Origin, Message: what + " is here"}}
	}
	return nil
}
