package gen

import (
	"fmt"

	"github.com/dave/jennifer/jen"
)

// generator writes the type's generator, its constructors and its block.
func (t *idType) generator() {
	name := t.name + "Generator"
	// The field is named for the type, so that two generators do not convert into each other.
	field := unexported(t.name) + "Source"
	kind := "Counter"
	about := fmt.Sprintf("the %d IDs of one partition in order", t.Seq().Max()+1-t.Start)
	full, fill := "Once the partition is full it returns [runtime.ErrExhausted].", "If fewer are left, it takes none and leaves dst alone."
	if t.IsTime() {
		kind = "Ticker"
		about = fmt.Sprintf("IDs in rising order, up to %d in each tick of %s", t.Seq().Max()+1, t.Tick)
		full, fill = "When the tick is full it waits for the next.", "On an error it leaves dst alone."
	}
	t.doc("%s issues %s. It is safe for concurrent use. The zero value issues nothing.", name, about).
		Type().Id(name).Struct(code("%s *", field).Add(rt(kind)))

	constructor := func(verb, doc, call string, params ...jen.Code) {
		function := prefixed(verb, name)
		t.doc("%s %s", function, doc).Func().Id(function).Params(params...).Params(code("*%s, error", name)).Block(
			code("g, err := %s.%s", t.layoutVar, call),
			code("if err != nil").Block(code("return nil, err")),
			code("return &%s{g}, nil", name),
		)
	}
	fields := t.Partitions()
	partition, others, claimed := t.fieldList(fields), t.fieldList(fields[:len(fields)-1]), fields[len(fields)-1].Name
	claimParams := jen.List(jen.Id("ctx").Qual("context", "Context"), jen.Id("c").Add(rt("Claimer")))
	within := ""
	if others.prose != "" {
		within = ", within the given " + others.prose
	}
	given := "returns a generator for the given " + partition.prose
	if t.IsTime() {
		constructor("New", given+", which no other generator may use at the same time. Services should use ["+prefixed("Claim", name)+"].",
			"NewTicker("+partition.args+")", partition.params)
		constructor("Claim", "returns a generator for a "+claimed+" that it claims from c"+within+
			". The generator renews the claim in the background for as long as it is reachable; ctx bounds only this call.",
			"ClaimTicker(ctx, c, "+others.args+")", claimParams, others.params)
	} else {
		constructor("New", given+". It starts at the first ID every time, so services should use ["+prefixed("Claim", name)+"].",
			"NewCounter(0, "+partition.args+")", partition.params)
		constructor("Resume", given+" that continues after last, for the partition's one owner after a restart. If last is unset it starts at the first ID.",
			"NewCounter(last.Opaque.word, "+partition.args+")", partition.params, code("last %s", t.name))
		constructor("Claim", "returns a generator for a "+claimed+" that it claims from c"+within+".",
			"ClaimCounter(ctx, c, "+others.args+")", claimParams, others.params)
		function := prefixed("Claim", t.name) + "Partitions"
		t.doc("%s claims n consecutive %s numbers from c%s, as for the tasks of a Spark job, and returns the first.", function, claimed, within).
			Func().Id(function).Params(claimParams, code("n int64"), others.params).Params(code("first int64, err error")).Block(
			code("return %s.ClaimPartitions(ctx, c, n, %s)", t.layoutVar, others.args),
		)
	}

	receiver := code("g *%s", name)
	t.doc("Next returns the next ID. %s", full).Func().Params(receiver).Add(code("Next() (id %s, err error)", t.name)).Block(
		code("id.Opaque.word, err = g.%s.Next()", field),
		code("return id, err"),
	)
	t.doc("Fill sets dst to the next IDs. %s", fill).Func().Params(receiver).Add(code("Fill(dst []%s) error", t.name)).Block(
		code("return g.%s.Fill", field).Call(rt("Words").Call(code("dst"))),
	)
	if !t.IsTime() {
		t.doc("Reserve takes the next n IDs as a block, or none if fewer are left.").
			Func().Params(receiver).Add(code("Reserve(n int) (b %sBlock, err error)", t.name)).Block(
			code("b.%s, err = g.%[1]s.Reserve(n)", field),
			code("return b, err"),
		)
		t.block(field)
	}
}

func (t *idType) block(field string) {
	name, b := t.name+"Block", "b"
	if t.name == b { // All is the one body that has to mention the type
		b = "block"
	}
	receiver := code("%s %s", b, name)
	t.doc("%s is a run of consecutive IDs.", name).Type().Id(name).Struct(jen.Id(field).Add(rt("Block")))
	t.doc("Len returns the number of IDs in the block.").Func().Params(receiver).Add(code("Len() int")).Block(
		code("return %s.%s.Len()", b, field),
	)
	t.doc("At returns the ID at index i. It panics if i is out of range.").Func().Params(receiver).Add(code("At(i int) (id %s)", t.name)).Block(
		code("id.Opaque.word = %s.%s.At(i)", b, field),
		code("return id"),
	)
	t.doc("All returns the block's IDs in order.").Func().Params(receiver).Id("All").Params().Qual("iter", "Seq").Types(jen.Id(t.name)).Block(
		code("return func(yield func(%s) bool)", t.name).Block(
			code("for i := range %s.Len()", b).Block(
				code("if !yield(%s.At(i))", b).Block(jen.Return()),
			),
		),
	)
}
