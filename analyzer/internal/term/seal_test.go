package term

import "testing"

func TestSealKeepsATerm(t *testing.T) {
	build := func(p *Pool) *Term {
		counter := p.Make(Term{Op: OpCounter, S: "i", X: Zero, Y: p.Const(-1)})
		row := p.With(p.Make(Term{Op: OpInput, N: 2, S: "row"}), p.Field("ID"), counter)
		return p.List(row, p.Any(counter, Unknown), p.Text("any \x00\xff bytes"))
	}
	other := new(Pool)
	if other.Unseal(Seal(build(new(Pool)))) != build(other) {
		t.Error("the term came back as another")
	}
}

func TestSealWritesASharedTermOnce(t *testing.T) {
	p := new(Pool)
	tree := p.Text("leaf")
	for range 15 {
		tree = p.Concat(tree, tree)
	}
	if size := len(Seal(tree).S); tree.Size() != 1<<16-1 || size > 200 {
		t.Errorf("a tree of %d terms, 16 of them distinct, took %d bytes", tree.Size(), size)
	}
}
