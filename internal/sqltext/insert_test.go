package sqltext

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

var holeMark = regexp.MustCompile(`«(\d+)»`)

// withHoles turns each «i» into Hole(i).
func withHoles(text string) string {
	return holeMark.ReplaceAllString(text, holeStart+"${1}"+holeEnd)
}

// describeInserts writes arguments as a0, holes as h0 and other expressions as _.
func describeInserts(inserts []Insert) string {
	var all []string
	for _, in := range inserts {
		text := in.Table
		if in.Columns != nil {
			text += "(" + strings.Join(in.Columns, ",") + ")"
		}
		for _, row := range in.Rows {
			var cells []string
			for _, c := range row {
				cell := [...]string{"_", fmt.Sprint("a", c.Index), ":" + c.Name, fmt.Sprint("h", c.Index), fmt.Sprint(c.Value), "default"}[c.Kind]
				if c.Add != 0 {
					cell += fmt.Sprintf("%+d", c.Add)
				}
				if c.NullIfZero {
					cell += "!"
				}
				cells = append(cells, cell)
			}
			text += fmt.Sprint(" ", cells)
		}
		if in.Open {
			text += " open"
		}
		if in.FirstArg > 0 {
			text += fmt.Sprint(" from ", in.FirstArg)
		}
		if in.Dialect != UnknownDialect {
			text += " " + in.Dialect.String()
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

var insertTests = []struct{ query, want string }{
	// Forms.
	{"INSERT INTO t (id, a) VALUES (?, ?), (?,?)", "t(id,a) [a0 a1] [a2 a3]"},
	{"insert into Shop.`Clicks`(`ID`,t.a)value(?,?)", "clicks(id,a) [a0 a1]"},
	{`INSERT INTO "s"."a""b" ("id") VALUES (?) RETURNING id`, `a"b(id) [a0]`},
	{"INSERT INTO [my t] ([id],[a b]) VALUES (?, ?)", "my t(id,a b) [a0 a1]"},
	{"INSERT INTO 2fa (1st, a$b, größe) VALUES (?, ?, ?)", "2fa(1st,a$b,größe) [a0 a1 a2]"},
	{"INSERT t VALUES (?, ?)", "t [a0 a1]"},
	{"INSERT INTO t () VALUES ()", "t() []"},
	{"INSERT INTO t DEFAULT VALUES", "t"},
	{"REPLACE INTO t PARTITION (p0) (id) VALUES (?)", "t(id) [a0]"},
	{"INSERT INTO t (id) VALUES ROW(?), ROW(?)", "t(id) [a0] [a1] MySQL"},
	{"INSERT INTO t SET a=?,id=?+1 ON DUPLICATE KEY UPDATE a=?", "t(a,id) [a0 a1+1] MySQL"},
	{"INSERT INTO t SET a=:a,id=:id", "t(a,id) [:a :id] MySQL"},
	{"INSERT INTO t (id, a) SELECT ? AS id, ? a FROM u WHERE x = ? UNION ALL SELECT ?, b", "t(id,a) [a0 a1] [a3 _]"},
	{"INSERT INTO t (id) (SELECT ?) UNION (SELECT ?)", "t(id) [a0] [a1]"},
	{"INSERT INTO t (id, a) SELECT * FROM (SELECT ?, ?) AS x WHERE NOT EXISTS (SELECT ?)", "t(id,a) [a0 a1]"},
	{"INSERT INTO t SELECT u.*, ? FROM u", "t"},
	{"INSERT INTO t (id) WITH x AS (SELECT ?) SELECT ? FROM x", "t(id) [a1]"},
	{"WITH x AS (INSERT INTO t (id) VALUES ($2) RETURNING id) INSERT INTO u (a) VALUES ($1)", "t(id) [a1] PostgreSQL; u(a) [a0] from 2 PostgreSQL"},
	{"DELETE FROM t WHERE a=?;INSERT INTO t (id) VALUES (?);", "t(id) [a1] from 1"},
	{"INSERT INTO t (a, id) VALUES (REPLACE(?, 'a', ?), ?)", "t(a,id) [_ a2]"},
	{"INSERT INTO t (value, `set`) VALUES (?, ?)", "t(value,set) [a0 a1]"},

	// No inserts.
	{"SELECT REPLACE(a, 'insert into t values (?)', '') FROM t", ""},
	{"insert into users failed: «0»", ""},
	{"cannot insert user", ""},
	{"GRANT INSERT ON t TO u", ""},
	{"CREATE OR REPLACE VIEW v AS SELECT 1", ""},
	{"DO $x$ BEGIN INSERT INTO t VALUES (0); END $x$", ""},

	// Cells.
	{"INSERT INTO t VALUES (?+1, 1 + ?, ? - 1, ?-1, 1-?, ?+?, ?*2, -?, ?)", "t [a0+1 a1+1 a2-1 a3-1 _ _ _ _ a9]"},
	{"INSERT INTO t VALUES (0, '1', -5, 1.5, 1e3, 0x10, NULL, DEFAULT, 'a', \"2\", x'00')", "t [0 1 -5 _ _ _ default default _ 2 _]"},
	{"INSERT INTO t VALUES ((?), CAST(? AS UNSIGNED), COALESCE(?, 5), IFNULL(?,0)+1, CONVERT(?, SIGNED))", "t [a0 a1 a2 a3+1 a4]"},
	{"INSERT INTO t VALUES (NULLIF(?, 0), NULLIF(?, 1), COALESCE(NULLIF(?, 0), 9))", "t [a0! a1 _]"},
	{"INSERT INTO t VALUES (:ID, :user.id, @Name, @@x, $n)", "t [:ID :user.id :Name _ :n]"},
	{"INSERT INTO t VALUES (ARRAY[1,2], $2::bigint, $1::numeric(20,0)+1)", "t [_ a1 a0+1] PostgreSQL"},

	// Lexical rules.
	{"insert /* (once) ? */ ignore into `units`\n(`symbol`, -- may be '?'\n`id`) # it's ?\nvalues (?, ?)", "units(symbol,id) [a0 a1] MySQL"},
	{"INSERT INTO t (a/* , */,id#x\n) VALUES (?/* ? */,?-- ?\n)", "t(a,id) [a0 a1]"},
	{`INSERT INTO t VALUES ('it\'s ?', 'a''?', "b\"?", '\\', ?)`, "t [_ _ _ _ a0]"},
	{`INSERT INTO t VALUES ('the users\' names', 'b', ?)`, "t [_ _ a0]"},
	{`INSERT INTO t VALUES ('C:\', 'D:\', $1)`, "t [_ _ a0] PostgreSQL"},
	{`INSERT INTO t VALUES ('\', ?)`, "t [_ a0]"},
	{`INSERT INTO t VALUES (E'\'', $$it's; $2$$, a #> '{b}', $1)`, "t [_ _ _ a0] PostgreSQL"},
	{"INSERT /*!50000 IGNORE */ /*+ SET_VAR(a=1) */ INTO t VALUES (?)", "t [a0] MySQL"},

	// Dialects.
	{"INSERT INTO t AS x (id) VALUES (:id) ON CONFLICT DO NOTHING", "t(id) [:id] PostgreSQL"},
	{"INSERT INTO t (id) VALUES (?) ON CONFLICT (id) DO NOTHING", "t(id) [a0] SQLite"},
	{"INSERT INTO t (id) OVERRIDING SYSTEM VALUE VALUES (:id)", "t(id) [:id] PostgreSQL"},
	{"INSERT OR REPLACE INTO t (id) VALUES ($1)", "t(id) [a0] SQLite"},
	{"INSERT INTO t VALUES (?2, ?1, ?)", "t [a1 a0 a2] SQLite"},
	{"INSERT INTO t (id) OUTPUT INSERTED.id VALUES (@p1)", "t(id) [a0] other"},
	{"INSERT INTO t (id) VALUES (:1)", "t(id) [a0] other"},
	{"INSERT INTO t (id) VALUES (?) IF NOT EXISTS", "t(id) [a0] other"},

	// Holes.
	{"INSERT INTO «0» (id) VALUES (?)", "(id) [a0]"},
	{"INSERT INTO lines_«0» (id) VALUES (?)", "(id) [a0]"},
	{"INSERT INTO «0»notes(«1») VALUES (?, ?)", "(,) [a0 a1]"},
	{"INSERT INTO «0».notes (id) VALUES (?)", "notes(id) [a0]"},
	{"INSERT INTO `«0»` (`a«1»`, id) VALUES (?, ?)", "(,id) [a0 a1]"},
	{"INSERT INTO t (a, «0», id) VALUES (?, ?, ?, ?)", "t(a,,,id) [a0 a1 a2 a3]"},
	{"INSERT INTO t (id, «0») VALUES (?, «1»)", "t(id,) [a0 h1]"},
	{"INSERT INTO t (a, «0», id) VALUES (?, «1», ?)", "t(a,,id) [a0 h1 _] open"},
	{"INSERT INTO t «0» VALUES (?, ?)", "t(,) [a0 a1]"},
	{"INSERT INTO t (a, b, c, d) VALUES («0», '«1»', 'x«2»', «13» + 1)", "t(a,b,c,d) [h0 h1 _ h13+1]"},
	{"INSERT INTO t (id) VALUES («0»)", "t(id) [h0]"},
	{"INSERT INTO t (a, id) VALUES ($«0», $«1»)", "t(a,id) [_ _] PostgreSQL"},
	{"INSERT INTO t (a, id) VALUES («0»)", "t(a,id) open"},
	{"INSERT INTO t («0») VALUES («1»)", "t() open"},
	{"INSERT INTO t (a, id) VALUES«0» ON DUPLICATE KEY UPDATE a = ?", "t(a,id) open MySQL"},
	{"INSERT INTO t (a, id) VALUES ", "t(a,id) open"},
	{"INSERT INTO t (a, id) «0»", "t(a,id) open"},
	{"INSERT INTO t (a, id) VALUES (?, ?)«0»", "t(a,id) [a0 a1] open"},
	{"INSERT INTO t (a, id) VALUES (?, ?), (?,", "t(a,id) [a0 a1] open"},
	{"INSERT INTO t SET id = ?, «0»", "t(id) [a0] open MySQL"},
	{"«0»INSERT «1» INTO t (id) VALUES (?)", "t(id) [a0]"},
	{"«0» INTO t (id) VALUES (?)", "t(id) [a0]"},
}

func TestInserts(t *testing.T) {
	for _, test := range insertTests {
		if got := describeInserts(Inserts(withHoles(test.query))); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.query, got, test.want)
		}
	}
}

func TestSetsKeepZero(t *testing.T) {
	for text, want := range map[string]bool{
		"SET sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO'":                      true,
		"set session SQL_MODE=concat(@@sql_mode, ',no_auto_value_on_zero')":             true,
		"SET @old = @@sql_mode, @@SESSION.sql_mode := NO_AUTO_VALUE_ON_ZERO":            true,
		"/*!40101 SET @@sql_mode='NO_AUTO_VALUE_ON_ZERO' */;":                           true,
		"SET sql_mode = CONCAT(REPLACE(@@sql_mode, 'A', ''), ',NO_AUTO_VALUE_ON_ZERO')": true,
		"SET sql_mode = 'NO_AUTO_VALUE_ON_ZERO'; SET sql_mode = CONCAT(@@sql_mode, '')": true,
		"SET sql_mode = 'NO_AUTO_VALUE_ON_ZERO'; SET sql_mode = @old":                   false,
		"SET GLOBAL sql_mode = 'NO_AUTO_VALUE_ON_ZERO'":                                 false,
		"SET @@GLOBAL.sql_mode = 'NO_AUTO_VALUE_ON_ZERO'":                               false,
		"SET @sql_mode = 'NO_AUTO_VALUE_ON_ZERO'":                                       false,
		"SET sql_mode = (SELECT REPLACE(@@sql_mode, 'NO_AUTO_VALUE_ON_ZERO', ''))":      false,
		"SET sql_mode = '' -- not NO_AUTO_VALUE_ON_ZERO":                                false,
		"SELECT FIND_IN_SET('NO_AUTO_VALUE_ON_ZERO', @@sql_mode)":                       false,
	} {
		if got := SetsKeepZero(text); got != want {
			t.Errorf("SetsKeepZero(%q) = %v", text, got)
		}
	}
}
