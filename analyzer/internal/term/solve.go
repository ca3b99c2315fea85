package term

import "slices"

// Solve returns what the variable v holds, given a definition in terms of
// itself. What a loop adds to becomes a counter, what it appends to a
// repetition, and a struct is solved field by field.
func (p *Pool) Solve(v, definition *Term) *Term {
	// The length of a collection that the loop fills from empty is a counter.
	if !slices.ContainsFunc(definition.Choices(), func(t *Term) bool { return t != Zero && !t.Contains(v) }) && definition.Has(OpLen) {
		length := p.wrap(Term{Op: OpCounter, N: v.N, S: "len(" + v.S + ")", X: Zero, Y: p.Const(1)})
		definition = p.replace(definition, p.Len(v), length)
	}
	solution := p.solve(v, v, definition)
	if !solution.Contains(v) {
		return solution
	}
	// One part of the value feeds another, as a counter feeds a list.
	return p.replace(solution, v, p.replace(solution, v, Unknown))
}

// solve solves for self, which is v or a field of it.
func (p *Pool) solve(v, self, definition *Term) *Term {
	var starts, steps []*Term
	g := growth{pool: p, self: self}
	for _, choice := range p.ways(self, definition) {
		if step := g.step(choice); step != nil {
			steps = append(steps, step)
		} else if choice.Contains(self) {
			return Unknown // hashed, shifted or followed along a list: no longer what it started as
		} else {
			starts = append(starts, choice)
		}
	}
	start := p.Any(starts...)
	switch {
	case g.adds:
		return p.wrap(Term{Op: OpCounter, N: v.N, S: self.Name(), X: start, Y: p.stride(steps)})
	case g.appends:
		start = p.Concat(start, p.Repeat(p.Any(dropZero(steps)...)))
	}
	keys := make([]*Term, len(g.writes))
	last := map[*Term]*Term{}
	for i, write := range g.writes {
		keys[i] = write.Y
		if last[write.Y] == nil {
			last[write.Y] = write.Z
		}
	}
	solution := start
	for _, key := range distinctKeys(keys) {
		if key.Op == OpField || isFixed(key) {
			solution = p.With(solution, key, p.solve(v, p.Select(self, key), p.Select(definition, key)))
		} else if _, counts := p.Raises(p.Select(self, key), last[key]); counts && !key.Contains(self) {
			solution = p.With(solution, key, p.solve(v, p.Select(self, key), p.Any(p.Select(start, key), last[key]))) // a counter for each key
		} else {
			// Each turn writes another element, so each is written once.
			solution = p.With(solution, key, p.replace(last[key], self, p.withFields(self, start, g.writes)))
		}
	}
	return solution
}

// ways returns the choices of a definition, those included that stand beside self inside a wrapper.
func (p *Pool) ways(self, t *Term) (ways []*Term) {
	switch {
	case t.Op == OpAny:
		for _, choice := range t.Choices() {
			ways = append(ways, p.ways(self, choice)...)
		}
	case t != self && t.isWrapper() && t.mayContain(self):
		for _, way := range p.ways(self, t.X) {
			wrapped := *t
			wrapped.X = way
			ways = append(ways, p.wrap(wrapped))
		}
	default:
		return []*Term{t}
	}
	return ways
}

func (t *Term) isWrapper() bool {
	return t.Op == OpAtLeast || t.Op == OpAtMost || t.Op == OpConvert || t.Op == OpBoxed || t.Op == OpID
}

// withFields returns start, but still with the fields of self that the loop writes.
func (p *Pool) withFields(self, start *Term, writes []*Term) *Term {
	for _, write := range writes {
		if write.Y.Op == OpField {
			start = p.With(start, write.Y, p.Select(self, write.Y))
		}
	}
	return start
}

// stride returns the one amount by which the steps raise a counter.
func (p *Pool) stride(steps []*Term) *Term {
	if stride := p.Any(dropZero(p.Any(steps...).Choices())...); stride.Op == OpConst || Floor(stride) < 0 {
		return stride
	}
	return Unknown
}

func dropZero(terms []*Term) []*Term {
	var kept []*Term
	for _, t := range terms {
		if t != Zero {
			kept = append(kept, t)
		}
	}
	return kept
}

// A growth gathers the ways in which a turn of a loop builds on self.
type growth struct {
	pool          *Pool
	self          *Term
	adds, appends bool
	writes        []*Term // With terms, newest first
}

// step returns what t adds or appends to self, or nil if t is not built on self.
func (g *growth) step(t *Term) *Term {
	if t == g.self {
		return Zero
	}
	if !t.mayContain(g.self) {
		return nil
	}
	if t.isWrapper() {
		return g.step(t.X)
	}
	switch t.Op {
	case OpCounter:
		if step := g.step(t.X); step != nil {
			g.adds = true
			return g.pool.Any(step, t.Y)
		}
	case OpAdd:
		step, other := g.step(t.X), t.Y
		if step == nil {
			step, other = g.step(t.Y), t.X
		}
		if step != nil {
			g.adds = true
			return g.pool.Add(step, other)
		}
	case OpConcat:
		if step := g.step(t.X); step != nil {
			g.appends = true
			return g.pool.Concat(step, t.Y)
		}
	case OpWith:
		before := len(g.writes)
		g.writes = append(g.writes, t)
		if step := g.step(t.X); step != nil {
			return step
		}
		g.writes = g.writes[:before]
	case OpAny:
		var steps []*Term
		for _, choice := range t.Choices() {
			if step := g.step(choice); step != nil {
				steps = append(steps, step)
			}
		}
		if steps != nil {
			return g.pool.Any(steps...)
		}
	}
	return nil
}

// Raises reports whether after is before with something added, on some path, and by how much.
func (p *Pool) Raises(before, after *Term) (stride *Term, ok bool) {
	g := growth{pool: p, self: before}
	step := g.step(after)
	if step == nil || !g.adds {
		return nil, false
	}
	return p.stride([]*Term{step}), true
}
