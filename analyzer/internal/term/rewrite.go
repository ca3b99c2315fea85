package term

import "slices"

// Rewriter returns a function that rebuilds a term with some subterms replaced.
// It looks only into terms that enter accepts. For each of those, outermost
// first, replace returns the new term, or nil to have its operands rewritten.
func (p *Pool) Rewriter(enter func(*Term) bool, replace func(*Term) *Term) func(*Term) *Term {
	var done map[*Term]*Term
	var rewrite func(*Term) *Term
	rewrite = func(t *Term) *Term {
		if t == nil || !enter(t) {
			return t
		}
		result := done[t]
		if result != nil {
			return result
		}
		if result = replace(t); result == nil {
			result = p.Rebuild(t, rewrite)
		}
		if done == nil {
			done = map[*Term]*Term{}
		}
		done[t] = result
		return result
	}
	return rewrite
}

// Rebuild returns t with f applied to each of its operands.
func (p *Pool) Rebuild(t *Term, f func(*Term) *Term) *Term {
	switch t.Op {
	case OpField, OpGlobal:
		return t
	case OpAny, OpEach:
		return p.distribute(t, f)
	}
	rebuilt := *t
	for _, operand := range [...]**Term{&rebuilt.X, &rebuilt.Y, &rebuilt.Z} {
		if *operand != nil {
			*operand = f(*operand)
		}
	}
	if rebuilt == *t {
		return t
	}
	return p.Make(rebuilt)
}

// Replacer returns a function that replaces each subterm that has the given op.
func (p *Pool) Replacer(op Op, replace func(*Term) *Term) func(*Term) *Term {
	return p.Rewriter(func(t *Term) bool { return t.Has(op) }, func(t *Term) *Term {
		if t.Op != op {
			return nil
		}
		return replace(t)
	})
}

// Binder returns a function that puts the given inputs into a function's terms.
func (p *Pool) Binder(inputs []*Term) func(*Term) *Term {
	return p.Replacer(OpInput, func(input *Term) *Term {
		if input.N < int64(len(inputs)) {
			return inputs[input.N]
		}
		return Unknown
	})
}

// Editor returns a function that applies edit to each occurrence of one of the
// given subterms. It is told the subterm, and what became of its operands.
func (p *Pool) Editor(subterms []*Term, edit func(old, rebuilt *Term) *Term) func(*Term) *Term {
	var rewrite func(*Term) *Term
	rewrite = p.Rewriter(func(t *Term) bool { return slices.ContainsFunc(subterms, t.mayContain) }, func(t *Term) *Term {
		if !slices.Contains(subterms, t) {
			return nil
		}
		return edit(t, p.Rebuild(t, rewrite))
	})
	return rewrite
}

func (p *Pool) replace(t, old, with *Term) *Term {
	return p.Editor([]*Term{old}, func(_, _ *Term) *Term { return with })(t)
}

// A term that outlives its function is cut down to SummarySize, so that the
// cost of a call does not grow with the depth of the calls beneath it. Only a
// struct of very many fields may be as large as WideSize.
const (
	SummarySize = 1 << 8
	WideSize    = 1 << 12
)

// Trim returns t with as much of its depth made unknown as brings it to the given size.
func (p *Pool) Trim(t *Term, size int32) *Term {
	for depth := 12; t.size > size && depth > 0; depth -= 1 + depth/4 {
		t = p.cut(t, depth, map[cutKey]*Term{})
	}
	if t.size > WideSize {
		return Unknown
	}
	return t
}

type cutKey struct {
	term  *Term
	depth int
}

func (p *Pool) cut(t *Term, depth int, done map[cutKey]*Term) *Term {
	switch {
	case int(t.size) <= depth || t.size <= 4:
		return t
	case depth == 0:
		return Unknown
	}
	result := done[cutKey{t, depth}]
	if result == nil {
		result = p.Rebuild(t, func(operand *Term) *Term {
			if t.Op == OpWith && operand == t.X || t.Op == OpConcat && depth > 4 {
				return p.cut(operand, depth, done) // a longer chain, and no deeper
			}
			return p.cut(operand, depth-1, done)
		})
		done[cutKey{t, depth}] = result
	}
	return result
}
