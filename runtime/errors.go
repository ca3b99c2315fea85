package runtime

import (
	"errors"
	"fmt"
	"strconv"
)

// The errors of generated code match one of these under [errors.Is], unless a
// [Claimer] caused them.
var (
	ErrRange     = errors.New("out of range")         // a value or field that the layout does not allow
	ErrSyntax    = errors.New("invalid syntax")       // input that is not an ID in any layout
	ErrExhausted = errors.New("exhausted")            // no IDs, partitions or workers are left
	ErrUnset     = errors.New("unset")                // a zero ID, a NULL or a zero generator
	ErrClock     = errors.New("clock outside layout") // the time field cannot hold the present
)

var errNoGenerator = fmt.Errorf("ID generator: %w: make it with its New, Resume or Claim function", ErrUnset)

// errorf returns an error that names the type, and matches kind.
func (l *Layout) errorf(kind error, format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", l.Type, kind, fmt.Sprintf(format, args...))
}

// quote cuts input short, since it may come from anyone and ends up in logs.
func quote(s []byte) string {
	const limit = 32
	if len(s) > limit {
		return strconv.Quote(string(s[:limit])) + "..."
	}
	return strconv.Quote(string(s))
}
