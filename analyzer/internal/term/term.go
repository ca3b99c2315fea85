// Package term is the language in which the value flow says what it knows of
// a value: small immutable expressions over a function's inputs.
//
// A pointer is the same term as what it points to, a string is a sequence like
// a slice, and a number turned into its digits is still that number. The
// constructors of a [Pool] simplify as they build, so putting a call's
// arguments into the callee's terms evaluates the call.
package term

import (
	"iter"
	"strings"
)

// An Op is a kind of term. Each comment says what the term's operands mean.
type Op uint8

// Leaves.
const (
	OpUnknown Op = iota // anything; two of them need not be equal
	OpZero              // a zero value that nobody wrote out; also the empty sequence
	OpConst             // the integer N; S names it if it is the 0 of an iota
	OpText              // the string S
	OpOpaque            // the unknown value made at site N
	OpInput             // input N of the function, named S: captured variables, then parameters
	OpGlobal            // the package variable S, whose stores Y stands for
	OpVar               // what a loop or channel at site N, named S, holds; gone once solved
	OpCell              // all that the package stores in its field or variable N
	OpSealed            // the term that S spells out; see Seal
)

// Structs, maps and sequences.
const (
	OpField  Op = iota + OpSealed + 1 // key: the field S, of ID type X if any, whose stores Y stands for
	OpEvery                           // key: every element
	OpSelect                          // X at key Y
	OpWith                            // X, but with Z at key Y
	OpKeys                            // a key of the map X
	OpLen                             // the length of X
	OpItem                            // the sequence that holds just X
	OpConcat                          // X, then Y
	OpRepeat                          // X, any number of times
	OpFormat                          // fmt.Sprintf(X, Y...)
	OpJoin                            // strings.Join(X, Y)
	OpBoxed                           // X, whose dynamic type is the one at site N
)

// Choices and numbers.
const (
	OpAny     Op = iota + OpBoxed + 1 // X or Y, depending on the path taken
	OpEach                            // X and Y in turn: the elements of a collection
	OpUsually                         // X, going by what is stored in the same field elsewhere
	OpCounter                         // X, then more by Y each time; made at site N, named S
	OpAtLeast                         // X, known to be N or more
	OpAtMost                          // X, known to be N or less
	OpConvert                         // X, after passing through an integer type of N bits
	OpFloat                           // X, after passing through a float of N significant bits
	OpAdd                             // this and the rest: X op Y, in a type of N bits
	OpSub
	OpMul
	OpDiv
	OpRem
	OpShl
	OpShr
	OpAnd
	OpOr
)

// Functions, statements and IDs.
const (
	OpFunc      Op = iota + OpOr + 1 // the function S, whose first inputs are the list X
	OpMethod                         // the method S of whatever type the interface value X turns out to have
	OpApply                          // result N of calling X with the list Y
	OpReturns                        // a function that does nothing but return the list X
	OpYields                         // an iterator that yields the list X
	OpPrepared                       // the statement X, prepared on the handle Y
	OpIDType                         // the generated type S
	OpID                             // a value of the ID type Y that came from X
	OpMade                           // an ID's origin: its fields were the list X
	OpIssued                         // an ID's origin: the generator X
	OpBound                          // an ID's origin: one end of the partition or interval X
	OpGenerator                      // a generator of ID type Y for the partition list X, made at site N; S names a New constructor
	OpPacked                         // the number that the ID X stands for
	OpPart                           // field N of the ID X
)

// A Term is one expression. Within a [Pool], equal terms are the same pointer.
type Term struct {
	Op      Op
	N       int64
	S       string
	X, Y, Z *Term

	ops    uint64 // a bit for each Op that occurs in the term
	digest uint64 // a bit for each subterm, to rule most of them out at once
	size   int32  // of the term written out as a tree
	spine  int32  // the number of With and Concat terms down the chain of X
}

// The terms without operands belong to every pool.
var (
	Unknown = leaf(OpUnknown)
	Zero    = leaf(OpZero)
	Every   = leaf(OpEvery)
)

func leaf(op Op) *Term { return &Term{Op: op, ops: 1 << op, size: 1} }

// Limits keep every walk over a term cheap. A term past one becomes [Unknown].
const (
	maxSize       = 1 << 17
	maxNumberSize = 1 << 9
	maxChoices    = 64
)

// Size returns the number of terms in t, written out as a tree.
func (t *Term) Size() int { return int(t.size) }

// Has reports whether any of the ops occurs in t.
func (t *Term) Has(ops ...Op) bool {
	for _, op := range ops {
		if t.ops&(1<<op) != 0 {
			return true
		}
	}
	return false
}

// Contains reports whether sub occurs in t.
func (t *Term) Contains(sub *Term) bool {
	if t == nil || !t.mayContain(sub) {
		return false
	}
	return t == sub || t.X.Contains(sub) || t.Y.Contains(sub) || t.Z.Contains(sub)
}

func (t *Term) mayContain(sub *Term) bool {
	return t.digest&sub.digest == sub.digest && t.ops&sub.ops == sub.ops
}

// Find yields the subterms of t with the given op, outermost first.
func (t *Term) Find(op Op) iter.Seq[*Term] {
	return func(yield func(*Term) bool) { t.find(op, yield) }
}

func (t *Term) find(op Op, yield func(*Term) bool) bool {
	if t == nil || !t.Has(op) {
		return true
	}
	return (t.Op != op || yield(t)) && t.X.find(op, yield) && t.Y.find(op, yield) && t.Z.find(op, yield)
}

// Int returns the integer that t is known to be.
func (t *Term) Int() (int64, bool) {
	if t.Op != OpConst {
		return 0, t.Op == OpZero
	}
	return t.N, true
}

// Bare returns t without the wrappers that say something of it and leave its value alone.
func (t *Term) Bare() *Term {
	for t.Op == OpAtLeast || t.Op == OpAtMost || t.Op == OpBoxed || t.Op == OpUsually {
		t = t.X
	}
	return t
}

// Name returns the variable or field that t is, as the source spells it, or "".
func (t *Term) Name() string {
	switch t = t.Bare(); t.Op {
	case OpInput, OpVar, OpCounter, OpConst:
		return t.S
	case OpGlobal:
		return t.S[strings.LastIndexByte(t.S, '.')+1:]
	case OpID, OpConvert:
		return t.X.Name()
	case OpSelect:
		if t.Y.Op != OpField {
			return ""
		}
		if owner := t.X.Name(); owner != "" {
			return owner + "." + t.Y.S
		}
		return t.Y.S
	}
	return ""
}

// A Pool makes terms. It is not safe for concurrent use.
type Pool struct {
	// Call returns a result of the function or method fn for a list of arguments.
	Call func(fn, args *Term, result int) *Term

	terms map[shape]*Term
}

type shape struct {
	op      Op
	n       int64
	s       string
	x, y, z *Term
}

// Make returns the term with the given parts, simplified.
func (p *Pool) Make(t Term) *Term {
	switch t.Op {
	case OpUnknown:
		return Unknown
	case OpZero:
		return Zero
	case OpEvery:
		return Every
	case OpSelect:
		return p.Select(t.X, t.Y)
	case OpWith:
		return p.With(t.X, t.Y, t.Z)
	case OpKeys:
		return p.Keys(t.X)
	case OpLen:
		return p.Len(t.X)
	case OpConcat:
		return p.Concat(t.X, t.Y)
	case OpRepeat:
		return p.Repeat(t.X)
	case OpAny:
		return p.Any(t.X, t.Y)
	case OpEach:
		return p.Each(t.X, t.Y)
	case OpAdd, OpSub, OpMul, OpDiv, OpRem, OpShl, OpShr, OpAnd, OpOr:
		return p.Arith(t.Op, t.X, t.Y, t.N)
	case OpApply:
		return p.Apply(t.X, t.Y, int(t.N))
	case OpBoxed, OpUsually, OpCounter, OpAtLeast, OpAtMost, OpConvert, OpFloat, OpID:
		return p.wrap(t)
	}
	return p.intern(t)
}

func (p *Pool) intern(t Term) *Term {
	key := shape{t.Op, t.N, t.S, t.X, t.Y, t.Z}
	if old := p.terms[key]; old != nil {
		return old
	}
	made := &Term{Op: t.Op, N: t.N, S: t.S, X: t.X, Y: t.Y, Z: t.Z, ops: 1 << t.Op, size: 1}
	made.digest = 1 << (len(p.terms) % 64)
	for _, part := range [...]*Term{t.X, t.Y, t.Z} {
		if part != nil {
			made.ops |= part.ops
			made.digest |= part.digest
			made.size += part.size
		}
	}
	switch t.Op {
	case OpField, OpGlobal:
		// What is stored elsewhere is a note on the name, and no part of the value.
		made.ops, made.size = 1<<t.Op, 1
		if t.Y != nil {
			made.ops |= 1 << OpCell
		}
	case OpWith, OpConcat:
		made.spine = t.X.spine + 1
	}
	if made.size > maxSize || made.size > maxNumberSize && OpAdd <= t.Op && t.Op <= OpOr {
		return Unknown
	}
	if p.terms == nil {
		p.terms = map[shape]*Term{}
	}
	p.terms[key] = made
	return made
}

// Const returns the integer n.
func (p *Pool) Const(n int64) *Term { return p.intern(Term{Op: OpConst, N: n}) }

// Text returns the string s.
func (p *Pool) Text(s string) *Term {
	if s == "" {
		return Zero
	}
	return p.intern(Term{Op: OpText, S: s})
}

// Field returns the key of a field that is known by its name alone.
func (p *Pool) Field(name string) *Term { return p.intern(Term{Op: OpField, S: name}) }

// Apply returns a result of calling fn with a list of arguments.
func (p *Pool) Apply(fn, args *Term, result int) *Term {
	switch fn = fn.Bare(); {
	case fn.Op == OpFunc, fn.Op == OpMethod && (fn.X.Op == OpBoxed || fn.X.Op == OpID):
		return p.Call(fn, args, result)
	case fn.Op == OpAny || fn.Op == OpEach:
		return p.distribute(fn, func(one *Term) *Term { return p.Apply(one, args, result) })
	case fn.Op == OpReturns:
		return p.Select(fn.X, p.Const(int64(result)))
	case fn.Has(OpInput, OpVar, OpCell):
		return p.intern(Term{Op: OpApply, N: int64(result), X: fn, Y: args})
	}
	return Unknown
}
