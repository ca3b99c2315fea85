package term

import "slices"

// Choices returns the terms that t is one of, in the order of the code.
func (t *Term) Choices() []*Term {
	if t.Op != OpAny && t.Op != OpEach {
		return []*Term{t}
	}
	return t.appendChoices(nil, t.Op)
}

func (t *Term) appendChoices(list []*Term, op Op) []*Term {
	for ; t.Op == op; t = t.Y {
		list = append(list, t.X)
	}
	return append(list, t)
}

// Any returns the value that is one of the given ones, depending on the path taken.
func (p *Pool) Any(terms ...*Term) *Term {
	var choices []*Term
	for _, t := range terms {
		for _, choice := range t.appendChoices(nil, OpAny) {
			if len(choices) <= maxChoices && !slices.Contains(choices, choice) {
				choices = append(choices, choice)
			}
		}
	}
	if len(choices) > 1 {
		if factored := p.factor(choices); factored != nil {
			return factored
		}
	}
	return p.choose(OpAny, choices)
}

// Each returns the value that is each of the given ones in turn.
func (p *Pool) Each(terms ...*Term) *Term {
	var choices []*Term
	for _, t := range terms {
		if len(choices) <= maxChoices {
			choices = t.appendChoices(choices, OpEach)
		}
	}
	if len(choices) > 1 && !slices.ContainsFunc(choices, func(t *Term) bool { return t != choices[0] }) {
		return choices[0]
	}
	return p.choose(OpEach, choices)
}

func (p *Pool) choose(op Op, choices []*Term) *Term {
	if len(choices) == 0 {
		return Zero
	}
	if len(choices) > maxChoices {
		choices = append(choices[:maxChoices-1], Unknown)
	}
	t := choices[len(choices)-1]
	for _, choice := range slices.Backward(choices[:len(choices)-1]) {
		t = p.intern(Term{Op: op, X: choice, Y: t})
	}
	return t
}

// distribute applies f to each choice of t.
func (p *Pool) distribute(t *Term, f func(*Term) *Term) *Term {
	choices := t.Choices()
	for i, choice := range choices {
		choices[i] = f(choice)
	}
	if t.Op == OpEach {
		return p.Each(choices...)
	}
	return p.Any(choices...)
}

// factor takes out what the choices were all built on, so that a run of n
// conditional appends or assignments makes a term of size n and not 2^n.
// It returns nil if they have nothing in common.
func (p *Pool) factor(choices []*Term) *Term {
	base := choices[0]
	for _, t := range choices[1:] {
		for base != t {
			switch {
			case base.spine > t.spine:
				base = base.X
			case t.spine > 0:
				t = t.X
			default:
				return nil
			}
		}
	}
	var keys []*Term
	suffixes := make([]*Term, len(choices))
	appended := false
	for i, t := range choices {
		suffixes[i] = Zero
		for ; t != base; t = t.X {
			if t.Op == OpConcat {
				suffixes[i], appended = p.Concat(t.Y, suffixes[i]), true
			} else {
				keys = append(keys, t.Y)
			}
		}
	}
	switch {
	case appended && keys != nil:
		return nil
	case appended:
		return p.Concat(base, p.Any(suffixes...))
	}
	for _, key := range distinctKeys(keys) {
		values := make([]*Term, len(choices))
		for i, t := range choices {
			values[i] = p.Select(t, key)
		}
		base = p.With(base, key, p.Any(values...))
	}
	return base
}

// distinctKeys returns keys, which were gathered newest first, oldest first and once each.
func distinctKeys(keys []*Term) []*Term {
	var distinct []*Term
	seen := map[*Term]bool{}
	for _, key := range slices.Backward(keys) {
		if !seen[key] {
			seen[key] = true
			distinct = append(distinct, key)
		}
	}
	return distinct
}
