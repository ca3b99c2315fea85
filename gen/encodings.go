package gen

import "github.com/dave/jennifer/jen"

// encodings writes the methods that other packages call. A new one goes here,
// and its name in the reserved list of package layout.
//
// There is no MarshalJSON, since MarshalText alone is faster, and no LogValue,
// which would panic on a nil pointer.
func (t *idType) encodings() {
	value, isNil := code("id.Int64()"), jen.Nil()
	appends, marshals := code("(b []byte) ([]byte, error)"), code("() ([]byte, error)")

	t.method("String", `returns the ID in decimal, or "" if it is unset.`, code("() string"), rt("String").Call(value))
	t.doc("Format implements [fmt.Formatter], so that %%d and %%x print the ID's value.").
		Func().Params(code("id %s", t.name)).Id("Format").Params(jen.Id("f").Qual("fmt", "State"), code("verb rune")).Block(
		rt("Format").Call(code("&%s, f, verb", t.layoutVar), value),
	)

	t.method("AppendText", "appends the ID in decimal to b, or nothing if it is unset.", appends, rt("AppendText").Call(code("b"), value), isNil)
	t.method("MarshalText", "returns the ID in decimal, which makes it a string in JSON.", marshals,
		code("id.AppendText").Call(jen.Make(code("[]byte, 0"), rt("MaxTextLen"))))
	t.decoder("UnmarshalText", "reads decimal digits. Empty text is the unset ID.", "text", "[]byte", "DecodeText")
	t.decoder("UnmarshalJSON", "reads a string or an exact integer. Null changes nothing.", "data", "[]byte", "DecodeJSON")
	t.doc("UnmarshalParam is UnmarshalText for the parameter binding of gin and echo.").
		Func().Params(code("id *%s", t.name)).Add(code("UnmarshalParam(param string) error")).Block(
		code("return id.UnmarshalText([]byte(param))"),
	)

	t.method("AppendBinary", "appends the ID to b as 8 big-endian bytes, or nothing if it is unset.", appends,
		rt("AppendBinary").Call(code("b"), value), isNil)
	t.method("MarshalBinary", "returns the ID as 8 bytes that sort as the IDs do, or none if it is unset.", marshals,
		code("id.AppendBinary(make([]byte, 0, 8))"))
	t.decoder("UnmarshalBinary", "reads what MarshalBinary returns.", "data", "[]byte", "DecodeBinary")

	const driver = "database/sql/driver"
	t.method("Value", "implements [driver.Valuer]. An unset ID is an error, because databases replace NULL and 0 with a number of their own.",
		code("()").Params(jen.Qual(driver, "Value"), jen.Error()), code("%s.Value", t.layoutVar).Call(value))
	t.decoder("Scan", "reads a database's integer or its text. NULL is an error: an optional reference is a *"+t.name+".", "src", "any", "Scan")
	t.method("GormDataType", "tells GORM to make a BIGINT column that does not number itself.", code("() string"), jen.Lit("bigint"))
}

// decoder writes a method that sets the ID through a function of the runtime.
func (t *idType) decoder(name, doc, param, paramType, function string) {
	t.doc("%s %s", name, doc).Func().Params(code("id *%s", t.name)).Id(name).Params(code("%s %s", param, paramType)).Error().Block(
		jen.Return(rt(function).Call(code("&%s, &id.Opaque.word, %s", t.layoutVar, param))),
	)
}
