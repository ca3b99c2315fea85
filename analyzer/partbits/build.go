package partbits

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/flow"
	"github.com/partid/partid/analyzer/internal/report"
	"github.com/partid/partid/analyzer/internal/term"
	"github.com/partid/partid/internal/layout"
)

// built is a call to a constructor of a generated type. Its value is the list of the type and the arguments.
type built struct{ Role flow.Role }

func (c checker) findBuilding() []flow.Finding {
	return report.Trace(c.Pass, flow.Tracer[built]{Uses: c.constructorsIn, Judge: c.judgeBuilding})
}

func (c checker) constructorsIn(fn *flow.Function) (uses []flow.Use[built]) {
	for _, call := range fn.Calls {
		args := call.Inputs
		switch call.Callee.Role {
		case flow.ClaimGenerator:
			args = args[min(2, len(args)):]
		case flow.New, flow.FromInt64, flow.Parse, flow.Bounds, flow.NewGenerator, flow.ResumeGenerator:
		default:
			continue
		}
		value := c.Concat(c.List(call.Callee.IDType.Term), c.List(args...))
		uses = append(uses, flow.Use[built]{Data: built{call.Callee.Role}, Value: value, Instr: call.Instr, Span: call.Span})
	}
	return uses
}

func (c checker) judgeBuilding(use *flow.Use[built]) flow.Verdict {
	values, _ := c.Resolve(use.Function, use.Value).Items()
	if len(values) < 2 || c.IDTypeOf(values[0]) == nil {
		return flow.Verdict{Settled: true}
	}
	b := builder{c, use.Function, c.IDTypeOf(values[0]), c.IsTest(use.Pos)}
	var problem string
	switch args := values[1:]; use.Data.Role {
	case flow.FromInt64, flow.Parse:
		problem = b.packing(args[0])
	case flow.New:
		problem = b.fields(b.target.Fields, args)
	case flow.Bounds:
		if !b.target.IsTime() {
			problem = b.fields(b.target.Partitions(), args)
		}
	default:
		problem = b.fields(b.target.Partitions(), args)
	}
	if problem == "" {
		return flow.Verdict{}
	}
	finding := use.Finding("%s", problem)
	finding.Related = use.Related("the constructor")
	return flow.Verdict{Finding: finding}
}

// A builder judges the arguments from which an ID of one type is made.
type builder struct {
	checker
	fn     *flow.Function
	target *flow.IDType
	inTest bool // tests pass bad constants on purpose
}

func (b builder) fields(fields []layout.Field, args []*term.Term) string {
	args = args[:min(len(args), len(fields))]
	meant := make([]string, len(args))
	for i, arg := range args {
		field := fields[i]
		if least, most := b.target.Min(field), field.Max(); arg.Op == term.OpConst && !b.inTest && (arg.N < least || arg.N > most) {
			return fmt.Sprintf("%d is outside the range of %s, %d to %d, so this call always fails", arg.N, describe(b.target, field), least, most)
		}
		s, isID := b.selectionOf(arg)
		if isID && s.isAll() && s.needs() > field.UsableBits() && len(s.Fields) > 1 {
			return fmt.Sprintf("a whole %s of %d bits is passed as %s, so this call fails for most IDs; pass one of its fields",
				s.Name, s.needs(), describe(b.target, field))
		}
		if meant[i] = arg.Name(); isID {
			if from, ok := s.field(); ok {
				meant[i] = from.Name
			}
		}
	}
	means := func(i, j int) bool {
		name := meant[i][strings.LastIndexByte(meant[i], '.')+1:]
		return strings.EqualFold(name, fields[j].Name) || strings.EqualFold(name, layout.Accessor(fields[j]))
	}
	for i := range args {
		for j := i + 1; j < len(args); j++ {
			if means(i, j) && means(j, i) {
				return fmt.Sprintf("%s's %s and %s are swapped, so this makes another ID or fails; pass %s first",
					b.target.Name, fields[i].Name, fields[j].Name, fields[i].Name)
			}
		}
	}
	return ""
}

// packing judges the number from which an ID is made.
func (b builder) packing(number *term.Term) string {
	target := b.target
	if number.Op == term.OpConst && !b.inTest {
		if _, err := target.FromInt64(number.N); err != nil {
			return fmt.Sprintf("%d is no %s (%s), so this call always fails", number.N, target.Name, target.Layout)
		}
	}
	if s, ok := b.selectionOf(number); ok {
		sameFields := slices.EqualFunc(s.Fields, target.Fields, func(f, g layout.Field) bool { return f.Bits == g.Bits })
		switch {
		case !s.isAll():
		case !sameFields || s.EpochMilli != target.EpochMilli || s.Tick != target.Tick:
			return fmt.Sprintf("%s (%s) is rebuilt as %s (%s), which changes its fields; rebuild it field by field",
				s.Name, s.Layout, target.Name, target.Layout)
		case s.Start+s.offset < target.Start && s.id.X.Op != term.OpAtLeast:
			return fmt.Sprintf("%s's seq starts at %d and %s's at %d, so this call fails for the first ID of each partition; add %d",
				s.Name, s.Start+s.offset, target.Name, target.Start, target.Start-s.Start-s.offset)
		}
		return ""
	}
	for _, choice := range number.Bare().Choices() {
		if float := choice.Bare(); float.Op == term.OpFloat && float.N < int64(target.UsableBits()) &&
			!float.Has(term.OpAtMost, term.OpPacked) && float.X.Op != term.OpConst {
			return fmt.Sprintf("this %s is read from a float, which has rounded its %d bits to %d; decode it as a string or an integer",
				target.Name, target.UsableBits(), float.N)
		}
	}
	parts := summands(number, 0)
	if len(parts) < 2 && (len(parts) == 0 || parts[0].narrowBits == 0) || b.isReassembly(parts) || b.hasSubfields(parts) {
		return ""
	}
	for _, part := range parts {
		if problem := b.placing(part); problem != "" {
			return problem
		}
	}
	return ""
}

// A summand is one of the numbers that are packed together.
type summand struct {
	value      *term.Term
	shift      int64
	narrowBits int64 // of a type under 64 bits in which it was shifted
	factor     int64 // by which it was multiplied, if that is no power of 2
}

func summands(t *term.Term, shift int64) []summand {
	t = t.Bare()
	var n int64
	if t.Y != nil {
		n, _ = t.Y.Bare().Int()
	}
	switch {
	case t.Op == term.OpAdd || t.Op == term.OpOr:
		return append(summands(t.X, shift), summands(t.Y, shift)...)
	case t.Op == term.OpConvert && t.Has(term.OpShl) && t.X.Op != term.OpInput:
		return summands(t.X, shift)
	case t.Op == term.OpMul && n >= 1<<maxDenseBits && n&(n-1) != 0:
		return []summand{{value: t.X, shift: shift, factor: n}}
	case t.Op == term.OpShl && n > 0, t.Op == term.OpMul && n > 1 && n&(n-1) == 0:
		if t.Op == term.OpMul {
			n = int64(bits.TrailingZeros64(uint64(n)))
		}
		parts := summands(t.X, shift+n)
		for i := range parts {
			if t.N < 64 {
				parts[i].narrowBits = t.N + shift
			}
		}
		return parts
	}
	return []summand{{value: t, shift: shift}}
}

var halfName = regexp.MustCompile(`(?i)\b(hi|lo|high|low|upper|lower|[ml]sb)`)

// isReassembly reports whether the parts are an ID's bytes or halves, and not its fields.
func (b builder) isReassembly(parts []summand) bool {
	var names []string
	narrow := true
	for _, part := range parts {
		if part.shift%8 != 0 || part.narrowBits > 0 || part.factor > 0 {
			return len(parts) > len(b.target.Fields)+1 // digits of some other base
		}
		name, _ := b.Describe(b.fn, part.value)
		names = append(names, name)
		s, isID := b.selectionOf(part.value)
		narrow = narrow && (part.value.Op == term.OpConvert || part.value.Op == term.OpAnd || len(parts) > len(b.target.Fields) ||
			isID && int64(s.shift) == part.shift)
	}
	all := strings.Join(names, " ")
	return !namesField(b.target, all) && (narrow || halfName.MatchString(all))
}

// hasSubfields reports whether each field has a part in its place, so that the other parts divide the fields further.
func (b builder) hasSubfields(parts []summand) bool {
	return len(parts) > len(b.target.Fields) && !slices.ContainsFunc(b.target.Fields, func(f layout.Field) bool {
		return !slices.ContainsFunc(parts, func(part summand) bool { return int(part.shift) == f.Shift && part.narrowBits == 0 })
	})
}

func (b builder) placing(part summand) string {
	target := b.target
	nearest := slices.MinFunc(target.Fields[:max(len(target.Fields)-1, 1)], func(f, g layout.Field) int {
		return distance(f.Shift, int(part.shift)) - distance(g.Shift, int(part.shift))
	})
	remedy := "use the New constructor, which takes the fields"
	switch {
	case part.factor > 0:
		return fmt.Sprintf("this ID is packed by multiplying by %d, but %s starts at 2^%d, so its fields come out wrong; %s",
			part.factor, describe(target, nearest), nearest.Shift, remedy)
	case part.shift == 0:
	case int(part.shift) != nearest.Shift:
		return fmt.Sprintf("this ID is packed with a shift of %d, but %s starts at bit %d, so its fields come out wrong; %s",
			part.shift, describe(target, nearest), nearest.Shift, remedy)
	case part.narrowBits > 0 && part.narrowBits < int64(nearest.Shift+nearest.UsableBits()):
		return fmt.Sprintf("%s is shifted in a type too narrow for it, which loses its bits; convert it to int64 before the shift",
			describe(target, nearest))
	}
	return ""
}

func distance(a, b int) int { return max(a-b, b-a) }
