package flow

import (
	"go/types"
	"slices"
	"strings"

	"github.com/partid/partid/analyzer/internal/term"
)

// A model returns the first result of a function of the standard library, or nil if it is unknown.
type model func(c *invocation, in []*term.Term) *term.Term

// models holds the models by package and name. A method's name has its type's.
var models = map[string]model{}

func init() {
	for names, m := range map[string]model{
		"strings.TrimSpace strings.TrimSuffix strings.TrimRight strings.TrimPrefix strings.TrimLeft strings.Trim " +
			"strings.Clone strings.ToUpper strings.ToLower strings.Builder.String " +
			"bytes.Buffer.String bytes.Buffer.Bytes bytes.NewBufferString bytes.NewBuffer " +
			"strconv.Itoa strconv.Atoi slices.Clone slices.Grow slices.Clip maps.Clone": firstInput,
		"strconv.FormatInt strconv.FormatUint strconv.ParseInt strconv.ParseUint": decimal,
		"strings.Builder.Grow strings.Builder.Len bytes.Buffer.Grow bytes.Buffer.Len bytes.Buffer.Truncate": func(*invocation, []*term.Term) *term.Term {
			return nil
		},
		"strings.Builder.WriteString strings.Builder.Write bytes.Buffer.WriteString bytes.Buffer.Write io.WriteString": func(c *invocation, in []*term.Term) *term.Term {
			return c.print(in[1])
		},
		"strings.Builder.WriteByte strings.Builder.WriteRune bytes.Buffer.WriteByte bytes.Buffer.WriteRune": func(c *invocation, in []*term.Term) *term.Term {
			return c.print(c.List(in[1]))
		},
		"strings.Builder.Reset bytes.Buffer.Reset": func(c *invocation, _ []*term.Term) *term.Term {
			c.writeTo(0, term.Zero)
			return nil
		},
		"fmt.Sprintf": func(c *invocation, in []*term.Term) *term.Term { return c.format(in[0], in[1]) },
		"fmt.Fprintf": func(c *invocation, in []*term.Term) *term.Term { return c.print(c.format(in[1], in[2])) },
		"fmt.Appendf": func(c *invocation, in []*term.Term) *term.Term { return c.Concat(in[0], c.format(in[1], in[2])) },
		"fmt.Sprint":  func(c *invocation, in []*term.Term) *term.Term { return c.join(in[0], term.Zero) },
		"fmt.Fprint":  func(c *invocation, in []*term.Term) *term.Term { return c.print(c.join(in[1], term.Zero)) },
		"strconv.AppendInt strconv.AppendUint": func(c *invocation, in []*term.Term) *term.Term {
			return c.Concat(in[0], in[1])
		},
		"strings.Join":                       func(c *invocation, in []*term.Term) *term.Term { return c.join(in[0], in[1]) },
		"strings.Repeat slices.Repeat":       func(c *invocation, in []*term.Term) *term.Term { return c.Repeat(in[0]) },
		"strings.Replace strings.ReplaceAll": replace,
		"slices.Concat": func(c *invocation, in []*term.Term) *term.Term {
			return c.join(in[0], term.Zero)
		},
		"slices.Max slices.Min slices.MaxFunc slices.MinFunc": func(c *invocation, in []*term.Term) *term.Term {
			return c.AtLeast(c.element(in[0]), 1)
		},
		"slices.All": func(c *invocation, in []*term.Term) *term.Term {
			at := c.newSite(site{pos: c.instr.Pos(), block: c.block})
			return c.yields(c.Make(term.Term{Op: term.OpCounter, N: at, S: "the index", X: term.Zero, Y: c.Const(1)}), c.element(in[0]))
		},
		"slices.Values maps.Values": func(c *invocation, in []*term.Term) *term.Term { return c.yields(c.element(in[0])) },
		"slices.Chunk":              func(c *invocation, in []*term.Term) *term.Term { return c.yields(in[0]) },
		"maps.Keys":                 func(c *invocation, in []*term.Term) *term.Term { return c.yields(c.Keys(in[0])) },
		"maps.All": func(c *invocation, in []*term.Term) *term.Term {
			return c.yields(c.Keys(in[0]), c.element(in[0]))
		},
		"slices.Collect slices.Sorted": collect,
		"sync.OnceValue sync.OnceValues": func(c *invocation, in []*term.Term) *term.Term {
			return c.Make(term.Term{Op: term.OpReturns, X: c.List(c.Apply(in[0], term.Zero, 0), c.Apply(in[0], term.Zero, 1))})
		},
		"slices.DeleteFunc": func(c *invocation, in []*term.Term) *term.Term {
			if s := c.summaryOf(c.calleeNamed(in[1].S)); s == nil || s.Shows[index(false)] != nil {
				return c.With(in[0], term.Every, c.AtLeast(c.element(in[0]), 1))
			}
			return in[0]
		},
		"iter.Pull": func(c *invocation, in []*term.Term) *term.Term {
			if all := collect(c, in); all != nil {
				return c.Make(term.Term{Op: term.OpReturns, X: c.List(c.element(all))})
			}
			return nil
		},
		"strconv.FormatFloat": func(c *invocation, in []*term.Term) *term.Term {
			return c.convert(in[0], types.Typ[types.Float64], types.Typ[types.Int64])
		},
		"os.Getenv os.LookupEnv": func(c *invocation, in []*term.Term) *term.Term {
			return c.Select(c.Make(term.Term{Op: term.OpGlobal, S: "os.Environ"}), in[0]) // the same at each call
		},
		"database/sql.Named": func(c *invocation, in []*term.Term) *term.Term {
			return c.With(term.Zero, in[0], in[1])
		},
	} {
		for name := range strings.FieldsSeq(names) {
			models[name] = m
		}
	}
}

// callStd evaluates a call to the standard library, and reports whether it has a model.
func (c *invocation) callStd(fn *types.Func) ([]*term.Term, bool) {
	if fn.Pkg() == nil || !c.isStd(fn.Pkg()) {
		return nil, false
	}
	path, name := fn.Pkg().Path(), fn.Name()
	if recv := fn.Signature().Recv(); recv != nil {
		if named, ok := Element(recv.Type()).(*types.Named); ok {
			name = named.Obj().Name() + "." + name
		}
	}
	m := models[path+"."+name]
	switch {
	case path == "sync/atomic":
		m = atomic(fn.Name())
	case isNeverZero(path, fn):
		m = func(c *invocation, _ []*term.Term) *term.Term { return c.AtLeast(c.opaque(c.instr.Pos()), 1) }
	}
	if m == nil {
		return nil, false
	}
	return []*term.Term{m(c, c.inputs)}, true
}

// isNeverZero reports whether fn gives a time, a hash, a random number or a database's key.
func isNeverZero(path string, fn *types.Func) bool {
	results := fn.Signature().Results()
	if results.Len() == 0 || !Is(results.At(0).Type(), types.IsInteger) {
		return false
	}
	name := fn.Name()
	return path == "time" && (strings.HasPrefix(name, "Unix") || name == "Year") || strings.HasPrefix(path, "hash") ||
		strings.HasPrefix(path, "math/rand") || name == "Getpid" || name == "LastInsertId"
}

// onlyReads reports whether fn is known to change nothing that it is handed.
func onlyReads(fn *types.Func) bool {
	if fn == nil || fn.Pkg() == nil {
		return false
	}
	readers := []string{"fmt", "log", "log/slog", "errors", "testing", "sort", "slices", "encoding/json"}
	name := strings.ToLower(fn.Name())
	return slices.Contains(readers, fn.Pkg().Path()) &&
		!strings.Contains(name, "scan") && !strings.Contains(name, "unmarshal") && name != "decode" && name != "as"
}

func firstInput(_ *invocation, in []*term.Term) *term.Term { return in[0] }

func decimal(_ *invocation, in []*term.Term) *term.Term {
	if base, _ := in[1].Int(); base != 10 {
		return nil
	}
	return in[0]
}

func replace(c *invocation, in []*term.Term) *term.Term {
	if in[0].Op != term.OpText || in[1].Op != term.OpText || in[1].S == "?" {
		return nil // whoever replaces the placeholders has another dialect in mind
	}
	text := term.Zero
	for i, part := range strings.Split(in[0].S, in[1].S) {
		if i > 0 {
			text = c.Concat(text, in[2])
		}
		text = c.Concat(text, c.Text(part))
	}
	return text
}

func collect(c *invocation, in []*term.Term) *term.Term {
	collector := c.Make(term.Term{Op: term.OpEvery}) // stands for the yield function
	var values []*term.Term
	c.expand(effect{Target: in[0], Value: c.List(collector)}, func(e effect) {
		if e.Target == collector {
			values = append(values, c.Select(e.Value, c.Const(0)))
		}
	})
	if values == nil {
		return nil
	}
	return c.Repeat(c.List(c.Any(values...)))
}

// atomic returns the model of a function or method of sync/atomic.
func atomic(name string) model {
	return func(c *invocation, in []*term.Term) *term.Term {
		switch {
		case strings.HasPrefix(name, "Load"):
			return in[0]
		case strings.HasPrefix(name, "Store"):
			c.writeTo(0, in[1])
		case strings.HasPrefix(name, "Add"):
			sum := c.Add(in[0], in[1])
			c.writeTo(0, sum)
			return sum
		default:
			c.forgetOperands()
		}
		return nil
	}
}

// print appends text to the builder that is the call's first operand.
func (c *invocation) print(text *term.Term) *term.Term {
	c.writeTo(0, c.Concat(c.read(c.operands[0]), text))
	return nil
}

func (c *invocation) format(format, args *term.Term) *term.Term {
	if items, exact := args.Items(); exact && len(items) == 1 && (format.S == "%d" || format.S == "%v" || format.S == "%s") {
		return items[0]
	}
	return c.Make(term.Term{Op: term.OpFormat, X: format, Y: args})
}

func (c *invocation) join(list, separator *term.Term) *term.Term {
	items, exact := list.Items()
	if !exact {
		return c.Make(term.Term{Op: term.OpJoin, X: list, Y: separator})
	}
	joined := term.Zero
	for i, item := range items {
		if i > 0 {
			joined = c.Concat(joined, separator)
		}
		joined = c.Concat(joined, item)
	}
	return joined
}

func (c *invocation) element(collection *term.Term) *term.Term {
	return c.Select(collection, c.opaque(c.instr.Pos()))
}

func (p *Program) yields(values ...*term.Term) *term.Term {
	return p.Make(term.Term{Op: term.OpYields, X: p.List(values...)})
}
