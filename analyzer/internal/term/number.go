package term

// Arith returns x op y, computed in a type of the given width.
func (p *Pool) Arith(op Op, x, y *Term, bits int64) *Term {
	a, xKnown := x.Int()
	b, yKnown := y.Int()
	switch {
	case op == OpAdd && yKnown && b == 0:
		return x
	case xKnown && yKnown:
		return p.fold(op, a, b)
	case x == Unknown && y == Unknown:
		return Unknown
	case op == OpSub && yKnown:
		return p.Arith(OpAdd, x, p.Const(-b), bits)
	case xKnown && (op == OpAdd || op == OpMul || op == OpAnd || op == OpOr):
		return p.Arith(op, y, x, bits)
	case op != OpAdd:
		return p.intern(Term{Op: op, N: bits, X: x, Y: y})
	case yKnown && x.Op == OpCounter:
		moved := *x
		moved.X = p.Arith(OpAdd, x.X, y, bits)
		return p.wrap(moved)
	case yKnown && x.Op == OpAdd && x.Y.Op == OpConst:
		return p.Arith(OpAdd, x.X, p.Const(x.Y.N+b), bits)
	}
	return p.intern(Term{Op: OpAdd, X: x, Y: y})
}

// Add returns x + y.
func (p *Pool) Add(x, y *Term) *Term { return p.Arith(OpAdd, x, y, 0) }

func (p *Pool) fold(op Op, a, b int64) *Term {
	switch {
	case op == OpAdd:
		return p.Const(a + b)
	case op == OpSub:
		return p.Const(a - b)
	case op == OpMul:
		return p.Const(a * b)
	case op == OpAnd:
		return p.Const(a & b)
	case op == OpOr:
		return p.Const(a | b)
	case a < 0 || b < 0:
		return Unknown // the rest depend on whether the type is signed
	case op == OpShl:
		return p.Const(a << b)
	case op == OpShr:
		return p.Const(a >> b)
	case op == OpDiv && b > 0:
		return p.Const(a / b)
	case op == OpRem && b > 0:
		return p.Const(a % b)
	}
	return Unknown
}

// AtLeast returns x, known to be n or more.
func (p *Pool) AtLeast(x *Term, n int64) *Term { return p.wrap(Term{Op: OpAtLeast, N: n, X: x}) }

// ID returns a value of the given ID type that came from x.
func (p *Pool) ID(x, idType *Term) *Term { return p.wrap(Term{Op: OpID, X: x, Y: idType}) }

// wrap makes the terms that say one more thing of their operand X.
func (p *Pool) wrap(t Term) *Term {
	x := t.X
	_, isInt := x.Int()
	switch t.Op {
	case OpAtLeast, OpAtMost:
		switch {
		case isInt || x.Op == OpText:
			return x
		case x.Op == OpID || x.Op == OpBoxed:
			inside := *x
			t.X = x.X
			inside.X = p.wrap(t)
			return p.wrap(inside)
		case x.Op == t.Op && (x.N < t.N) != (t.Op == OpAtLeast):
			return x
		case x.Op == t.Op:
			t.X = x.X
		}
	case OpConvert:
		if isInt || x == Unknown {
			return x
		}
	case OpBoxed, OpUsually:
		if x.Op == t.Op || t.Op == OpUsually && x == Unknown {
			return x
		}
	case OpCounter:
		if x.Op == OpCounter || x == Unknown {
			return x
		}
	case OpID:
		if x.Op == OpID {
			t.X = x.X
		}
	}
	return p.intern(t)
}
