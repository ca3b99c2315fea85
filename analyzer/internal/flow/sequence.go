package flow

import (
	"go/types"
	"math"

	"golang.org/x/tools/go/ssa"

	"github.com/partid/partid/analyzer/internal/term"
)

// blankSlice returns a new slice of the given length.
func (f *frame) blankSlice(length ssa.Value) *term.Term {
	if n, ok := f.read(length).Int(); ok && n == 0 {
		return term.Zero
	}
	return f.Repeat(f.List(term.Zero))
}

func (f *frame) slice(v *ssa.Slice) *term.Term {
	if alloc, ok := v.X.(*ssa.Alloc); ok && alloc.Comment == "makeslice" {
		return f.blankSlice(v.High)
	}
	whole := f.read(v.X)
	if isLiteral(v.X) {
		return f.literal(whole, v.X.Type().(*types.Pointer).Elem().(*types.Array).Len())
	}
	if v.High != nil {
		if n, ok := f.read(v.High).Int(); ok && n == 0 {
			return term.Zero
		}
	}
	if isReference(v.X.Type()) {
		f.sources[v] = f.placeOf(v.X)
	}
	if v.Low != nil && term.Floor(f.read(v.Low)) > 0 && !Is(v.Type(), types.IsString) {
		return f.AtLeast(whole, 1) // without the first element, which a series numbers 0
	}
	return whole
}

// literal turns the array behind a slice literal into a list.
func (f *frame) literal(array *term.Term, length int64) *term.Term {
	items := make([]*term.Term, min(length, maxLiteral))
	for ; array.Op == term.OpWith; array = array.X {
		if i := array.Y.N; i < int64(len(items)) && items[i] == nil {
			items[i] = array.Z
		}
	}
	for i, item := range items {
		if item == nil {
			items[i] = term.Zero
		}
	}
	if length > maxLiteral {
		return f.Concat(f.List(items...), term.Unknown)
	}
	return f.List(items...)
}

func (f *frame) builtin(name string, args []ssa.Value) *term.Term {
	switch name {
	case "append":
		return f.Concat(f.read(args[0]), f.use(args[1]))
	case "copy":
		f.write(f.placeOf(args[0]), f.use(args[1]))
	case "len":
		return f.Len(f.read(args[0]))
	case "min", "max":
		return f.extreme(args, name == "max")
	}
	return nil
}

func (f *frame) extreme(args []ssa.Value, largest bool) *term.Term {
	limit := term.Term{Op: term.OpAtMost, N: math.MaxInt64}
	values := make([]*term.Term, len(args))
	for i, arg := range args {
		values[i] = f.use(arg)
		if n, ok := values[i].Int(); ok {
			limit.N = min(limit.N, n)
		}
	}
	if largest {
		limit = term.Term{Op: term.OpAtLeast, N: 1} // people take the larger to get away from 0
	}
	for i := range values {
		if limit.X = values[i]; limit.N < math.MaxInt64 {
			values[i] = f.Make(limit)
		}
	}
	return f.Any(values...)
}

// newChannel returns a variable for all that is ever sent on a channel, since
// a receiver is often started before the sender.
func (f *frame) newChannel(v *ssa.MakeChan) *term.Term {
	channel := f.newVariable("", site{pos: v.Pos(), block: v.Block()}, nil)
	channel.value, channel.held, channel.isBuffer = term.Zero, true, true
	return channel.self
}

func (f *frame) send(channel, value *term.Term) {
	f.effects = append(f.effects, effect{Kind: sends, Target: channel, Value: value})
}

func (f *frame) receive(channel ssa.Value) *term.Term {
	return f.Select(f.read(channel), f.opaque(channel.Pos()))
}

// choose evaluates a select statement, and returns its tuple.
func (f *frame) choose(v *ssa.Select) []*term.Term {
	tuple := []*term.Term{nil, nil}
	for _, state := range v.States {
		if state.Dir == types.SendOnly {
			f.send(f.use(state.Chan), f.use(state.Send))
		} else {
			tuple = append(tuple, f.receive(state.Chan))
		}
	}
	return tuple
}
