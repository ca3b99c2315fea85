package sqltext

import (
	"regexp"
	"strconv"
	"strings"
)

var typeSynonyms = map[string]string{
	"int1": "TINYINT", "int2": "SMALLINT", "int3": "MEDIUMINT", "middleint": "MEDIUMINT",
	"int4": "INT", "int8": "BIGINT",
	"float4": "REAL", "float8": "DOUBLE", "dec": "DECIMAL", "fixed": "DECIMAL", "numeric": "DECIMAL",
	"bool": "BOOLEAN", "character": "CHAR",
}

var serialTypes = map[string]string{
	"smallserial": "SMALLINT", "serial2": "SMALLINT", "serial4": "INT", "bigserial": "BIGINT", "serial8": "BIGINT",
}

// attributeWords may follow a column's name at once, since SQLite needs no type.
var attributeWords = []string{
	"primary", "not", "null", "default", "unique", "references", "check", "constraint", "collate",
	"generated", "as", "unsigned", "zerofill", "auto_increment", "auto_random", "autoincrement", "identity", "after",
}

// isConstraint tells the definition of a key, index or check from that of a column.
func isConstraint(def tokens) bool {
	if def.acceptAny("constraint", "primary key", "foreign key", "unique", "check", "period for", "exclude using", "exclude (",
		"fulltext key", "fulltext index", "spatial key", "spatial index", "vector key", "vector index") {
		return true
	}
	// Outside MySQL these words can name a column: key VARCHAR(20), but KEY by_name (name).
	if !def.acceptAny("key", "index", "fulltext", "spatial") {
		return false
	}
	if def.accept("if not exists"); !def.at(0).is("using") {
		def.name()
	}
	first := def.at(0).inner.at(0)
	return def.at(0).is("using") || def.at(0).isParens() && (first.kind != word || !isDigit(first.text[0]) && first.text != "max")
}

// readColumn reads the definition of a column, and reports whether it is one.
func readColumn(def tokens) (Column, bool) {
	n, ok := def.name()
	if next := def.at(0); !ok || next.kind == symbol || next.kind == group || next.kind == word && isDigit(next.text[0]) {
		return Column{}, false
	}
	c := readType(def)
	c.Name = n.base
	switch attributes := withoutReferences(def); {
	case attributes.has("auto_increment", "auto_random", "serial default value"):
		c.Auto = AutoIncrement
	case attributes.has("autoincrement", "identity", "default nextval"):
		c.Auto = Identity
	}
	return c, true
}

var plainWord = regexp.MustCompile(`^[a-z_]\w*$`)

// readType reads the type that ts starts with. One whose name needs quotes is unknown.
func readType(ts tokens) Column {
	c := Column{Unsigned: withoutReferences(ts).has("unsigned", "zerofill")}
	n, _ := ts.name()
	t := token{kind: word, text: n.base}
	if !plainWord.MatchString(t.text) || t.is(attributeWords...) {
		return c
	}
	c.Type = strings.ToUpper(t.text)
	switch {
	case ts.has("["):
		c.Type = "ARRAY"
	case t.is("serial"):
		c.Auto = Serial
	case serialTypes[t.text] != "":
		c.Type, c.Auto = serialTypes[t.text], Identity
	case t.is("character", "char") && ts.at(0).is("varying"):
		c.Type = "VARCHAR"
	case t.is("float") && len(ts.at(0).inner) == 1: // FLOAT(p) has p bits of precision
		if p, _ := strconv.Atoi(ts[0].inner[0].text); p > 24 {
			c.Type = "DOUBLE"
		}
	case typeSynonyms[t.text] != "":
		c.Type = typeSynonyms[t.text]
	}
	return c
}
