package sqltext

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
)

func describeTables(tables []Table) string {
	var all []string
	for _, t := range tables {
		var columns []string
		for _, c := range t.Columns {
			text := strings.TrimSpace(c.Name + " " + c.Type)
			if c.Unsigned {
				text += " unsigned"
			}
			columns = append(columns, text+[...]string{"", " auto", " serial", " identity"}[c.Auto])
		}
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s(%s) %s", t.Name, strings.Join(columns, ", "), t.Dialect), " unknown"))
	}
	return strings.Join(all, "; ")
}

const (
	plainT = "CREATE TABLE t (id BIGINT, a TEXT);"
	autoT  = "CREATE TABLE t (id BIGINT AUTO_INCREMENT, a TEXT);"
)

var schemaTests = []struct{ ddl, want string }{
	// CREATE.
	{"create table if not exists Shop.`T` (`ID` int(11) unsigned not null auto_increment, a varchar(9) comment 'a;(', primary key (id), key k (a(3)), unique u (a), constraint f foreign key (a) references u (a)) engine=InnoDB auto_increment=7", "t(id INT unsigned auto, a VARCHAR) MySQL"},
	{"CREATE TABLE t (id BIGINT PRIMARY KEY COMMENT 'AUTO_INCREMENT') AUTO_INCREMENT=5", "t(id BIGINT) MySQL"},
	{"CREATE TABLE t (a INTEGER, b INT8, c DOUBLE PRECISION, d FLOAT(53), e FLOAT(7,4), f NUMERIC(20), g REAL)", "t(a INTEGER, b BIGINT, c DOUBLE, d DOUBLE, e FLOAT, f DECIMAL, g REAL)"},
	{"CREATE TABLE t (key VARCHAR(20), index INT, engine TEXT, jsonb TEXT, period INT, u INT REFERENCES identity (id))", "t(key VARCHAR, index INT, engine TEXT, jsonb TEXT, period INT, u INT)"},
	{"CREATE TABLE t (id BIGINT SERIAL DEFAULT VALUE)", "t(id BIGINT auto) MySQL"},
	{"CREATE TABLE t (id BIGINT /*T![auto_rand] AUTO_RANDOM(5) */)", "t(id BIGINT auto) MySQL"},
	{"CREATE TABLE t (id SERIAL)", "t(id SERIAL serial)"},
	{"CREATE TABLE t (id SERIAL) ENGINE=InnoDB", "t(id BIGINT unsigned auto) MySQL"},
	{"/* dialect: mysql */ CREATE TABLE `t\\` (id SERIAL COMMENT 'it\\'s')", `t\(id BIGINT unsigned auto) MySQL`},
	{"CREATE TABLE `t` (id SERIAL)", "t(id BIGINT unsigned auto) MySQL"},
	{"CREATE TABLE t (id SERIAL, a INT, KEY (a))", "t(id BIGINT unsigned auto, a INT) MySQL"},
	{"CREATE TABLE t (id SERIAL); CREATE TABLE u (a JSONB)", "t(id INT identity) PostgreSQL; u(a JSONB) PostgreSQL"},
	{"CREATE UNLOGGED TABLE t (id BIGINT GENERATED ALWAYS AS IDENTITY (START 0), a int[], b public.mood)", "t(id BIGINT identity, a ARRAY, b MOOD) PostgreSQL"},
	{"CREATE TABLE t (id INTEGER PRIMARY KEY)", "t(id INTEGER)"},
	{"CREATE TABLE [t] (id INTEGER PRIMARY KEY AUTOINCREMENT, a, b NOT NULL)", "t(id INT identity, a, b) SQLite"},
	{"PRAGMA foreign_keys=OFF; CREATE TABLE t (id INTEGER, PRIMARY KEY (id))", "t(id INT identity) SQLite"},
	{"CREATE TABLE t (id BIGINT IDENTITY(1,1), a NVARCHAR(MAX))", "t(id BIGINT identity, a NVARCHAR) other"},
	{"CREATE TABLE t (id Int64) ENGINE = MergeTree() ORDER BY id", "t(id INT64) other"},
	{autoT + "CREATE TABLE IF NOT EXISTS t (b INT)", "t(id BIGINT auto, a TEXT) MySQL"},
	{autoT + "CREATE OR REPLACE TABLE t (b INT)", "t(b INT) MySQL"},
	{autoT + "CREATE TABLE u LIKE t; CREATE TABLE v (LIKE t); CREATE TABLE w LIKE x; DROP TABLE t", "u(id BIGINT auto, a TEXT) MySQL; v(id BIGINT auto, a TEXT) MySQL"},
	{autoT + "CREATE TABLE u AS SELECT * FROM t; CREATE TABLE v (n INT) SELECT id AS k, 1+1 two FROM t; DROP TABLE t", "u(id BIGINT, a TEXT) MySQL; v(n INT, k BIGINT, two) MySQL"},
	{"CREATE TABLE t (id BIGSERIAL); CREATE TABLE u (b INT) INHERITS (t); CREATE TABLE v PARTITION OF t FOR VALUES IN (1); CREATE TABLE w (LIKE t); DROP TABLE t", "u(id BIGINT identity, b INT) PostgreSQL; v(id BIGINT identity) PostgreSQL; w(id BIGINT) PostgreSQL"},

	// ALTER, RENAME, DROP.
	{plainT + "ALTER TABLE t MODIFY COLUMN id BIGINT NOT NULL AUTO_INCREMENT", "t(id BIGINT auto, a TEXT) MySQL"},
	{autoT + "ALTER TABLE t CHANGE id n INT AFTER a, AUTO_INCREMENT = 5", "t(a TEXT, n INT) MySQL"},
	{plainT + "ALTER TABLE t ADD b INT FIRST, ADD COLUMN IF NOT EXISTS a INT, ADD (c INT, d INT), ADD INDEX (a), ADD KEY k (a), ADD PRIMARY KEY (id), DROP a", "t(b INT, id BIGINT, c INT, d INT)"},
	{plainT + "ALTER TABLE t DROP INDEX a, DROP PRIMARY KEY, DROP FOREIGN KEY a, DROP CONSTRAINT IF EXISTS a, RENAME INDEX a TO b, ALTER a SET DEFAULT ''", "t(id BIGINT, a TEXT)"},
	{plainT + "ALTER TABLE t RENAME COLUMN a TO b; ALTER TABLE t RENAME id TO n; ALTER TABLE t RENAME TO u; ALTER TABLE u RENAME v", "v(n BIGINT, b TEXT)"},
	{plainT + "ALTER TABLE t CHANGE id a BIGINT, CHANGE a id TEXT", "t(a BIGINT, id TEXT) MySQL"},
	{plainT + "CREATE TABLE u (b INT); RENAME TABLE t TO x, u TO t, x TO u", "t(b INT); u(id BIGINT, a TEXT)"},
	{plainT + "ALTER TABLE ONLY public.t ALTER COLUMN id SET DEFAULT nextval('s'::regclass)", "t(id BIGINT identity, a TEXT) PostgreSQL"},
	{"CREATE TABLE t (id SERIAL); ALTER TABLE t ALTER id TYPE int8 USING id::int8", "t(id BIGINT identity) PostgreSQL"},
	{"CREATE TABLE t (id BIGSERIAL); ALTER TABLE t ALTER id DROP DEFAULT", "t(id BIGINT) PostgreSQL"},
	{plainT + "DROP TABLE IF EXISTS x, T CASCADE; ALTER TABLE x ADD a INT", ""},
	{"USE d;" + plainT + "DROP DATABASE d", ""},

	// One name for several tables.
	{"USE a;" + autoT + "USE b;" + plainT, "t(id BIGINT, a TEXT) MySQL"},
	{"USE a;" + autoT + "USE b;" + plainT + "DROP TABLE t", "t(id BIGINT auto, a TEXT) MySQL"},
	{autoT + "CREATE TABLE t (id BIGSERIAL)", "t(id BIGINT auto, a TEXT) MySQL"},

	// What is passed over.
	{plainT + "DELIMITER $$\nCREATE PROCEDURE p() IF 1 THEN SELECT 1; DROP TABLE t; END IF$$\ndelimiter ;\nALTER TABLE t DROP a", "t(id BIGINT) MySQL"},
	{plainT + "CREATE DEFINER=`a`@`b` PROCEDURE p() BEGIN IF 1 THEN SELECT CASE WHEN 1 THEN 2 END; END IF; DROP TABLE t; END; ALTER TABLE t DROP a", "t(id BIGINT)"},
	{plainT + "CREATE FUNCTION f() RETURNS TABLE (a INT) AS $f$ BEGIN; DROP TABLE t; $f$; ALTER TABLE t DROP a", "t(id BIGINT)"},
	{"COPY t (a) FROM stdin;\nit's\n\\.x\n\\.\n\\connect d\n" + plainT, "t(id BIGINT, a TEXT) PostgreSQL"},
	{"-- +goose Up\n" + plainT + "\n-- +goose Down\nDROP TABLE t;", "t(id BIGINT, a TEXT)"},
	{"-- migrate:down\nDROP TABLE t\n-- migrate:up\nCREATE TABLE t (a INT)\n-- +migrate Down notransaction\nDROP TABLE t", "t(a INT)"},
	{"CREATE VIRTUAL TABLE t USING fts5(a); CREATE TABLESPACE x; DROP INDEX t", ""},
	{"/*M!999999\\- enable the sandbox mode */ \n" + plainT, "t(id BIGINT, a TEXT)"},
	{"SET standard_conforming_strings = on; /* a /* b */ it's */ SELECT '\\';" + plainT, "t(id BIGINT, a TEXT) PostgreSQL"},

	{"-- old\rCREATE\u00A0TABLE t (id\u00A0INT);\uFEFFALTER TABLE t ADD a INT", "t(id INT, a INT)"},

	// Holes.
	{"CREATE TABLE ${PREFIX}t (id INT); CREATE TABLE ${SCHEMA:-app}.u (id INT)", "u(id INT)"},
	{"CREATE TABLE t_«0» (id INT); CREATE TABLE «1».u (id «2», «3», a INT) «4»", "u(id, , a INT)"},
}

func TestApply(t *testing.T) {
	for _, test := range schemaTests {
		var s Schema
		if err := s.Apply(withHoles(test.ddl)); err != nil {
			t.Errorf("%s\n%v", test.ddl, err)
		}
		if got := describeTables(s.Tables()); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.ddl, got, test.want)
		}
	}
}

func TestApplyErrors(t *testing.T) {
	for ddl, want := range map[string]string{
		"/*\n*/ CREATE TABLE u\n(a INT, -- )\nb INT;":          "line 4: this ( has no partner",
		"CREATE TABLE u (a INT,)":                              "line 2: table u has a comma too many",
		"CREATE TABLE u (a INT,\n= 3)":                         "line 3: cannot read this column of table u",
		"CREATE TABLE (a INT)":                                 `line 2: found "(" in place of a table's name`,
		"CREATE TABLE u":                                       "line 2: the columns of table u are missing",
		"CREATE TABLE u (a INT)\nCREATE TABLE v (a INT)":       "line 3: a semicolon is missing before this statement",
		"SET NAMES utf8\nCREATE TABLE v (a INT)":               "line 3: a semicolon is missing before this statement",
		"ALTER TABLE t DROP a,\nADD":                           "line 3: cannot read this change to table t",
		"RENAME TABLE t u":                                     `line 2: found "u" in place of TO`,
		"drop table t: failed":                                 `line 2: found ":" in place of a comma or the end of DROP TABLE`,
		"INSERT INTO t VALUES ('a);\nDROP TABLE t;":            "line 2: a quote is never closed",
		"ALTER TABLE t " + strings.Repeat("DROP a,", maxItems): "line 2: this statement has a list of more than 10000 items",
		"/* DROP TABLE t;":                                     "line 2: a comment is never closed",
		"CREATE PROCEDURE p() BEGIN DO 1; DROP TABLE t;":       "line 2: this routine has a BEGIN without an END",
		"CREATE TABLE u (" + strings.Repeat("a,", 1<<20):       "line 2: this statement is longer than 2 MB; is a semicolon missing?",
	} {
		var s Schema
		if err := s.Apply(plainT + "\n" + ddl); err == nil || err.Error() != want {
			t.Errorf("%.80s\n got %v\nwant %s", ddl, err, want)
		}
		if got := describeTables(s.Tables()); got != "t(id BIGINT, a TEXT)" {
			t.Errorf("%.80s\nleft %s", ddl, got)
		}
	}
}

// Every byte of each test falls on the edge of the window once.
func TestApplyFromAcrossWindows(t *testing.T) {
	for _, test := range schemaTests {
		ddl := withHoles(test.ddl)
		for shift := range len(ddl) {
			var s Schema
			padding := "/*" + strings.Repeat("\n", windowSize-lookahead-shift) + "*/"
			if err := s.ApplyFrom(strings.NewReader(padding + ddl + strings.Repeat(" ", lookahead))); err != nil {
				t.Fatalf("%s\n%v", test.ddl, err)
			}
			if got := describeTables(s.Tables()); got != test.want {
				t.Fatalf("%s\nat shift %d got %s", test.ddl, shift, got)
			}
		}
	}
}

func TestApplyFromFailingReader(t *testing.T) {
	r := io.MultiReader(strings.NewReader(plainT), iotest.ErrReader(io.ErrUnexpectedEOF))
	if err := new(Schema).ApplyFrom(r); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v, want the reader's error", err)
	}
}

func Fuzz(f *testing.F) {
	for _, test := range schemaTests {
		f.Add(withHoles(test.ddl))
	}
	for _, test := range insertTests {
		f.Add(withHoles(test.query))
	}
	f.Fuzz(func(t *testing.T, text string) {
		SetsKeepZero(text)
		for _, in := range Inserts(text) {
			for _, row := range in.Rows {
				for _, c := range row {
					if c.Index < 0 {
						t.Errorf("negative index in %+v", in)
					}
				}
			}
		}
		var s Schema
		_ = s.Apply(text) // most inputs are no SQL
		for _, table := range s.Tables() {
			var again Schema
			if err := again.Apply(table.String()); err != nil || !reflect.DeepEqual(again.Tables(), []Table{table}) {
				t.Errorf("%s\nreads back as %+v, %v\nwant %+v", table, again.Tables(), err, table)
			}
		}
	})
}
