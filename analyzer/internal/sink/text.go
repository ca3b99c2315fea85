package sink

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/sqltext"
)

// A writer spells out one variant of a statement or of an argument list.
//
// Variant n takes the n'th way at every branch, so text and arguments that
// were built side by side stay side by side. What a loop adds is written once,
// or once for each element if the loop is over a known collection.
type writer struct {
	prog     *flow.Program
	variant  int
	variants int // the most ways that any branch had
	turn     int // of the loop being written
	budget   int // terms written so far

	text    strings.Builder
	holes   []*term.Term
	repeats bool // some of the text stands for any number of copies
}

const (
	maxVariants = 8
	maxWritten  = 1 << 16
)

// pick returns the way through t that this variant takes.
func (w *writer) pick(t *term.Term) *term.Term {
	for {
		if w.budget++; w.budget > maxWritten {
			return term.Unknown
		}
		switch choices := t.Choices(); t.Op {
		case term.OpAny:
			w.variants = max(w.variants, len(choices))
			t = choices[min(w.variant, len(choices)-1)]
			// "if i > 0 { add a comma }": always add it, and tidy up later.
			if i := slices.IndexFunc(choices, isSeparator); i >= 0 && len(choices) == 2 && choices[1-i] == term.Zero {
				t = choices[i]
			}
		case term.OpEach:
			w.variants = max(w.variants, len(choices))
			t = choices[(w.variant+w.turn)%len(choices)]
		case term.OpUsually:
			if len(t.X.Choices()) > 1 {
				return term.Unknown // the field holds different things in different structs
			}
			t = t.X
		case term.OpPrepared, term.OpBoxed:
			t = t.X
		default:
			return t
		}
	}
}

func isSeparator(t *term.Term) bool {
	return t.Op == term.OpText && strings.TrimSpace(t.S) == "," || t.Op == term.OpItem && t.X.Op == term.OpConst && t.X.N == ','
}

// loop runs write for each turn of a loop with the given body.
func (w *writer) loop(body *term.Term, write func()) {
	outer, variant, variants, turns := w.turn, w.variant, w.variants, 1
	for each := range body.Find(term.OpEach) {
		turns = len(each.Choices())
		break
	}
	for turn := range turns {
		w.turn = turn - variant + turns*maxVariants // so that pick starts at the first element
		write()
	}
	if w.turn = outer; turns > 1 && !body.Has(term.OpAny) {
		w.variants = variants
	}
}

// strayCommas matches the commas that writing each loop's separator every time leaves.
var strayCommas = regexp.MustCompile(`(?i)(\(|\bvalues?|,)\s*(?:,\s*)+|,\s*(\)|;|$|\bon\s)`)

// sql returns the text of a statement, with holes for what is unknown.
func (w *writer) sql(t *term.Term) string {
	w.write(t)
	text := w.text.String()
	if w.repeats {
		text = strayCommas.ReplaceAllString(strayCommas.ReplaceAllString(text, "$1 $2"), "$1 $2")
	}
	return text
}

func (w *writer) write(t *term.Term) {
	if t.Op == term.OpAny && !t.Has(term.OpText, term.OpItem) {
		w.hole(t) // a number, whose choices are the checks' business
		return
	}
	switch t = w.pick(t); t.Op {
	case term.OpZero:
	case term.OpText:
		w.text.WriteString(t.S)
	case term.OpConcat:
		w.write(t.X)
		w.write(t.Y)
	case term.OpRepeat:
		w.repeats = true
		w.loop(t.X, func() { w.write(t.X) })
	case term.OpFormat:
		w.format(t)
	case term.OpJoin:
		list := w.list(t.X)
		w.repeats = w.repeats || list.repeated != nil
		for i, item := range list.items {
			if i > 0 {
				w.write(t.Y)
			}
			w.write(item)
		}
		if list.rest != nil {
			if list.items != nil {
				w.write(t.Y)
			}
			w.hole(list.rest)
		}
	case term.OpItem:
		if t.X.Op == term.OpConst {
			w.text.WriteRune(rune(t.X.N))
		} else {
			w.hole(term.Unknown)
		}
	default:
		if t.Op == term.OpConst && t.S == "" {
			w.text.WriteString(strconv.FormatInt(t.N, 10))
		} else {
			w.hole(t)
		}
	}
}

func (w *writer) hole(t *term.Term) {
	w.text.WriteString(sqltext.Hole(len(w.holes)))
	w.holes = append(w.holes, t)
}

var verb = regexp.MustCompile(`%[-+# 0]*\d*(?:\.\d*)?(?:\[(\d+)\])?([a-zA-Z%])`)

func (w *writer) format(t *term.Term) {
	args := w.list(t.Y)
	next := 0
	for _, part := range w.pick(t.X).Parts() {
		if part = w.pick(part); part.Op != term.OpText {
			w.write(part)
			continue
		}
		done := 0
		for _, at := range verb.FindAllStringSubmatchIndex(part.S, -1) {
			w.text.WriteString(part.S[done:at[0]])
			done = at[1]
			if at[2] >= 0 {
				n, _ := strconv.Atoi(part.S[at[2]:at[3]])
				next = max(n-1, 0)
			}
			switch letter := part.S[at[4]:at[5]]; {
			case letter == "%":
				w.text.WriteString("%")
				continue
			case next >= len(args.items):
				w.hole(t.Y)
			case letter == "q":
				w.text.WriteString(`"`)
				w.write(args.items[next])
				w.text.WriteString(`"`)
			default:
				w.write(args.items[next])
			}
			next++
		}
		w.text.WriteString(part.S[done:])
	}
}

// A list is a slice, spelt out as far as it is known.
type list struct {
	items    []*term.Term
	repeated [][2]int   // the runs of items that stand for any number of copies
	rest     *term.Term // what follows the items, if anything does
}

func (w *writer) list(t *term.Term) list {
	var l list
	w.extend(&l, t)
	return l
}

func (w *writer) extend(l *list, t *term.Term) {
	if l.rest != nil {
		return
	}
	switch t = w.pick(t); t.Op {
	case term.OpZero:
	case term.OpItem:
		item := t.X
		if item.Op == term.OpEach && w.turn != 0 || item.Op == term.OpAny && len(item.Choices()) == w.variants {
			item = w.pick(item)
		}
		l.items = append(l.items, item)
	case term.OpConcat:
		w.extend(l, t.X)
		w.extend(l, t.Y)
	case term.OpRepeat:
		start := len(l.items)
		w.loop(t.X, func() { w.extend(l, t.X) })
		l.repeated = append(l.repeated, [2]int{start, len(l.items)})
	case term.OpWith:
		w.extendByIndex(l, t)
	default:
		l.rest = t
	}
}

// maxStride is the most values that a row of a slice filled by index may have.
const maxStride = 256

// extendByIndex spells out a slice that was filled as in args[2*i], args[2*i+1] = id, name.
func (w *writer) extendByIndex(l *list, t *term.Term) {
	var row []*term.Term
	stride, _ := linear(t.Y)
	for filled := t; filled.Op == term.OpWith; filled = filled.X {
		step, offset := linear(filled.Y)
		if step != stride || step < 0 || offset < 0 || max(step, offset) > maxStride || step > 0 && offset >= step {
			l.rest = t
			return
		}
		for int64(len(row)) < max(step, offset+1) {
			row = append(row, term.Unknown)
		}
		if row[offset] == term.Unknown {
			row[offset] = filled.Z
		}
	}
	if stride > 0 {
		l.repeated = append(l.repeated, [2]int{len(l.items), len(l.items) + len(row)})
	}
	l.items = append(l.items, row...)
}

// linear returns an index as step*n + offset for n = 0, 1, ..., or a step of -1 if it is not of that form.
func linear(index *term.Term) (step, offset int64) {
	index = index.Bare()
	if n, ok := index.Int(); ok {
		return 0, n
	}
	switch index.Op {
	case term.OpCounter, term.OpAdd, term.OpMul:
		step, offset = linear(index.X)
		n, ok := index.Y.Int()
		switch {
		case step < 0 || !ok:
		case index.Op == term.OpAdd:
			return step, offset + n
		case index.Op == term.OpMul:
			return step * n, offset * n
		case step == 0:
			return n, offset
		}
	}
	return -1, 0
}
