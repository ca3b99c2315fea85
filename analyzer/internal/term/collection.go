package term

import (
	"cmp"
	"slices"
)

// List returns the sequence of the given items.
func (p *Pool) List(items ...*Term) *Term {
	list := Zero
	for _, item := range items {
		list = p.Concat(list, p.intern(Term{Op: OpItem, X: item}))
	}
	return list
}

// Items returns the items of a list, and whether it has no part of unknown length.
func (t *Term) Items() (items []*Term, exact bool) {
	for _, part := range t.Parts() {
		if part.Op != OpItem {
			return items, false
		}
		items = append(items, part.X)
	}
	return items, true
}

// Parts returns the sequences that t is the concatenation of.
func (t *Term) Parts() []*Term { return t.appendParts(nil) }

func (t *Term) appendParts(parts []*Term) []*Term {
	switch t.Op {
	case OpZero:
		return parts
	case OpConcat:
		return t.Y.appendParts(t.X.appendParts(parts))
	}
	return append(parts, t)
}

// Concat returns the sequence x followed by y.
func (p *Pool) Concat(x, y *Term) *Term {
	switch {
	case x == Zero:
		return y
	case y == Zero, x == Unknown && y == Unknown:
		return x
	}
	return p.intern(Term{Op: OpConcat, X: x, Y: y})
}

// Repeat returns the sequence x, any number of times.
func (p *Pool) Repeat(x *Term) *Term {
	if x == Zero || x == Unknown || x.Op == OpRepeat {
		return x
	}
	return p.intern(Term{Op: OpRepeat, X: x})
}

// Len returns the length of x. It is known only of a collection that a loop is filling; see [Pool.Solve].
func (p *Pool) Len(x *Term) *Term {
	if x.Op == OpVar {
		return p.intern(Term{Op: OpLen, X: x})
	}
	return Unknown
}

// With returns x with the value at key replaced.
func (p *Pool) With(x, key, value *Term) *Term {
	if value.Op == OpPrepared || value.Op == OpEach {
		if table := p.withEach(x, key.Bare(), value); table != nil {
			return table
		}
	}
	switch {
	case x.Op == OpBoxed:
		return p.wrap(Term{Op: OpBoxed, N: x.N, X: p.With(x.X, key, value)})
	case x.Op == OpWith && sameKey(x.Y, key):
		return p.With(x.X, key, value)
	case key.Op == OpField && x == value && (x == Zero || x == Unknown):
		return x
	case value.Op == OpSelect && value.X == x && sameKey(value.Y, key):
		return x
	}
	return p.intern(Term{Op: OpWith, X: x, Y: key, Z: value})
}

// withEach handles a loop that copies one table of statements into another, as
// in stmts[name] = prepare(query): the n'th key gets the n'th statement.
// It returns nil for any other write.
func (p *Pool) withEach(x, key, value *Term) *Term {
	texts := value
	if value.Op == OpPrepared {
		texts = value.X.Bare()
	}
	if texts.Op != OpEach || texts.X.Op != OpText {
		return nil
	}
	choices, keys := texts.Choices(), key.Choices()
	if first, ok := cmp.Or(key.X, Unknown).Int(); ok && key.Op == OpCounter {
		keys = make([]*Term, len(choices))
		for i := range keys {
			keys[i] = p.Const(first + int64(i))
		}
	}
	if len(keys) != len(choices) || slices.ContainsFunc(keys, func(key *Term) bool { return !isFixed(key) }) {
		return nil
	}
	for i, text := range choices {
		x = p.With(x, keys[i], p.replace(value, texts, text))
	}
	return x
}

// Update returns x with the value at the end of a path of keys replaced.
func (p *Pool) Update(x *Term, path []*Term, value *Term) *Term {
	switch len(path) {
	case 0:
		return value
	case 1:
		return p.With(x, path[0], value)
	}
	return p.With(x, path[0], p.Update(p.Select(x, path[0]), path[1:], value))
}

// Follow returns the value at the end of a path of keys.
func (p *Pool) Follow(x *Term, path []*Term) *Term {
	for _, key := range path {
		x = p.Select(x, key)
	}
	return x
}

// Path splits t into a value and the keys that lead from it to t.
func (t *Term) Path() (root *Term, path []*Term) {
	for ; t.Op == OpSelect; t = t.X {
		path = append(path, t.Y)
	}
	slices.Reverse(path)
	return t, path
}

// Select returns the field or element of x at key.
func (p *Pool) Select(x, key *Term) *Term {
	value := p.lookup(x, key)
	if key.Op == OpField && key.X != nil {
		return p.ID(value, key.X)
	}
	return value
}

func (p *Pool) lookup(x, key *Term) *Term {
	if x.Op != OpAny && x.Op != OpEach {
		return p.lookupIn(x, key)
	}
	// Choices share their parts, so without this memory each would be searched many times.
	at := shape{op: OpSelect, x: x, y: key}
	if p.terms[at] == nil {
		value := p.distribute(x, func(one *Term) *Term { return p.lookup(one, key) })
		p.terms[at] = value
	}
	return p.terms[at]
}

func (p *Pool) lookupIn(x, key *Term) *Term {
	switch x.Op {
	case OpZero:
		return Zero
	case OpBoxed:
		return p.lookup(x.X, key)
	case OpUsually, OpAtLeast:
		return p.wrap(Term{Op: x.Op, N: x.N, X: p.lookup(x.X, key)})
	case OpWith:
		return p.lookupWritten(x, key)
	case OpItem, OpConcat, OpRepeat:
		if !key.Has(OpVar) {
			return p.lookupListed(x, key)
		}
	case OpSelect, OpInput, OpGlobal, OpOpaque, OpVar, OpApply, OpKeys:
	default:
		if key.Op != OpField || key.Y == nil {
			return Unknown
		}
		x = Unknown // the field's name still says what is stored in it elsewhere
	}
	return p.intern(Term{Op: OpSelect, X: x, Y: key})
}

func (p *Pool) lookupWritten(x, key *Term) *Term {
	var found []*Term
	for t := x; ; t = t.X {
		if t.Op != OpWith {
			if rest := p.lookup(t, key); rest != Zero {
				found = append(found, rest)
			}
			break
		}
		written := t.Y
		if sameKey(written, key) || key.Op != OpField && written == Every {
			found = append(found, t.Z)
			break
		}
		if key.Op == OpField || written.Op == OpField || isFixed(key) && isFixed(written) {
			continue
		}
		if key.Has(OpVar) || written.Has(OpVar) || key.Op == OpInput && isFixed(written) {
			return p.intern(Term{Op: OpSelect, X: x, Y: key}) // which element is meant is not settled yet
		}
		found = append(found, p.pastFirst(t.Z, key))
		if written.Op == OpCounter {
			break // a loop that assigns elements is taken to assign them all
		}
	}
	slices.Reverse(found)
	return p.Each(found...)
}

func (p *Pool) lookupListed(x, key *Term) *Term {
	if key.Op == OpField {
		return Unknown
	}
	parts := x.Parts()
	if i, ok := key.Int(); ok && 0 <= i && i < int64(len(parts)) &&
		!slices.ContainsFunc(parts[:i+1], func(part *Term) bool { return part.Op != OpItem }) {
		return parts[i].X
	}
	var found []*Term
	for _, part := range parts[:min(len(parts), maxChoices+1)] {
		element := part.X
		switch part.Op {
		case OpItem:
		case OpRepeat:
			element = p.lookup(part.X, Unknown)
		default:
			element = p.lookup(part, Unknown)
		}
		if element != Zero {
			found = append(found, element)
		}
	}
	return p.pastFirst(p.Each(found...), key)
}

// pastFirst notes that an element read at an index of 1 or more is not the
// first, which is the one that a series numbers 0.
func (p *Pool) pastFirst(element, index *Term) *Term {
	if Floor(index) > 0 {
		return p.AtLeast(element, 1)
	}
	return element
}

// Keys returns a key of the map x.
func (p *Pool) Keys(x *Term) *Term {
	var keys []*Term
	for x = x.Bare(); x.Op == OpWith; x = x.X {
		keys = append(keys, x.Y)
	}
	switch {
	case x.Op == OpAny || x.Op == OpEach:
		keys = append(keys, p.distribute(x, p.Keys))
	case x.Has(OpInput, OpVar, OpGlobal):
		keys = append(keys, p.intern(Term{Op: OpKeys, X: x}))
	case x != Zero:
		keys = append(keys, Unknown)
	}
	slices.Reverse(keys)
	return p.Each(keys...)
}

func sameKey(a, b *Term) bool {
	if a.Op == OpField || isFixed(a) {
		return a.Op == b.Op && a.N == b.N && (a.S == b.S || a.Op == OpConst)
	}
	return a.Bare() == b.Bare() && a != Unknown
}

func isFixed(key *Term) bool { return key.Op == OpConst || key.Op == OpText }
