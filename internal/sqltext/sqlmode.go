package sqltext

const keepZeroMode = "no_auto_value_on_zero"

// SetsKeepZero reports whether text has a SET statement that leaves
// NO_AUTO_VALUE_ON_ZERO on for the session.
func SetsKeepZero(text string) bool {
	if !containsFold(text, keepZeroMode) {
		return false
	}
	on := false
	for st := range splitString(text).statements() {
		ts := new(tokenizer).tokenize(st.text)
		if !ts.accept("set") || ts.accept("statement") { // MariaDB's SET STATEMENT holds for that one alone
			continue
		}
		global := false // a scope keyword holds for the assignments after it too
		for _, item := range ts.list() {
			if item.acceptAny("global", "persist", "persist_only") {
				global = true
			} else if item.acceptAny("session", "local") {
				global = false
			}
			session := item.acceptAny("@@ session .", "@@ local .", "@@") || !global
			if variable, _ := item.name(); session && variable == (name{base: "sql_mode"}) {
				on = keepsZero(item, on)
			}
		}
	}
	return on
}

// keepsZero reports whether the value of an expression has the mode, given whether the session's has.
func keepsZero(ts tokens, on bool) bool {
	for i, t := range ts {
		switch {
		case t.isParens() && ts.at(i-1).is("replace", "list_drop"):
			args := t.inner.list()
			if len(args) > 1 && !keepsZero(args[1], false) && (keepsZero(args[0], on) || keepsZero(args[len(args)-1], false)) {
				return true
			}
		case keepsZero(t.inner, on), containsFold(t.text, keepZeroMode), on && t.is("sql_mode"):
			return true
		}
	}
	return false
}
