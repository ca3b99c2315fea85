package schema

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/partid/partid/internal/sqltext"
)

// Each testdata/DIALECT.script.sql was run on real servers: MySQL 9, MariaDB
// 10.11, PostgreSQL 15 and SQLite 3.40. DIALECT.want lists the columns that
// their catalogues then held, and the other files are their own dumps.
func TestAgreesWithServers(t *testing.T) {
	dialects := map[string]sqltext.Dialect{"mysql": sqltext.MySQL, "postgresql": sqltext.PostgreSQL, "sqlite": sqltext.SQLite}
	files, _ := filepath.Glob("testdata/*.sql")
	if len(files) == 0 {
		t.Fatal("no test data")
	}
	for _, file := range files {
		dialect, _, _ := strings.Cut(filepath.Base(file), ".")
		want := string(readFile(t, "testdata/"+dialect+".want"))
		for name, content := range savedForms(t, readFile(t, file)) {
			t.Run(filepath.Base(file)+"/"+name, func(t *testing.T) {
				path := filepath.Join(t.TempDir(), name)
				writeFile(t, path, content)
				tables, err := Read([]string{path})
				if err != nil {
					t.Fatal(err)
				}
				var got strings.Builder
				for _, table := range tables {
					if table.Dialect != dialects[dialect] {
						t.Errorf("%s has dialect %v", table.Name, table.Dialect)
					}
					for _, c := range table.Columns {
						fmt.Fprintf(&got, "%s|%s|%s|%s|%s\n", table.Name, c.Name, strings.ToLower(c.Type),
							map[bool]string{true: "unsigned"}[c.Unsigned], [...]string{"", "auto", "serial", "identity"}[c.Auto])
					}
				}
				if got.String() != want {
					t.Errorf("got\n%s\nwant\n%s", &got, want)
				}
			})
		}
	}
}

// savedForms returns sql as people save it, by file name.
func savedForms(t *testing.T, sql []byte) map[string][]byte {
	crlf := bytes.ReplaceAll(sql, []byte("\n"), []byte("\r\n"))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	if err != nil {
		t.Fatal(err)
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write(sql); err != nil || w.Close() != nil {
		t.Fatal("cannot compress")
	}
	return map[string][]byte{
		"plain.sql":      sql,
		"notepad.sql":    append([]byte("\uFEFF"), crlf...),
		"powershell.sql": utf16,
		"upper.sql":      bytes.ToUpper(sql),
		"lower.sql":      bytes.ToLower(sql),
		"zipped.sql.gz":  zipped.Bytes(),
	}
}

func TestFileOrder(t *testing.T) {
	for _, test := range []struct{ name, files, args, want string }{
		{"golang-migrate", "10_c.up.sql 10_c.down.sql 2_b.up.sql 2_b.DOWN.SQL 0001_a.up.SQL README.md ._1_a.up.sql", ".", "0001_a.up.SQL 2_b.up.sql 10_c.up.sql"},
		{"timestamps", "20260102030405000000000_b.sql 00002_a.sql base.sql", ".", "base.sql 00002_a.sql 20260102030405000000000_b.sql"},
		{"Flyway", "V1_10__c.sql V1.2__b.sql V1__a.sql U1__a.sql", ".", "V1__a.sql V1.2__b.sql V1_10__c.sql"},
		{"down only beside up", "1_a_up.sql 1_a_down.sql 2_scale_down.sql", ".", "1_a_up.sql 2_scale_down.sql"},
		{"a shell's order", "10_b.up.sql 2_a.up.sql 2_a.down.sql", "10_b.up.sql 2_a.down.sql 2_a.up.sql", "2_a.up.sql 10_b.up.sql"},
		{"a pattern", "10_b.sql 2_a.sql", "*.sql", "2_a.sql 10_b.sql"},
		{"the order given", "a.sql b.ddl", "b.ddl a.sql", "b.ddl a.sql"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for file := range strings.FieldsSeq(test.files) {
				writeFile(t, file, []byte(";"))
			}
			files, err := sqlFiles(strings.Fields(test.args))
			if got := strings.Join(files, " "); got != test.want || err != nil {
				t.Errorf("got %s, %v\nwant %s", got, err, test.want)
			}
		})
	}
}

func TestDocsExample(t *testing.T) {
	blocks := regexp.MustCompile("(?ms)^```(sql|go)\n(?:-- (\\S+)\n)?(.*?)^```").FindAllSubmatch(readFile(t, "../../docs/schema.md"), -1)
	t.Chdir(t.TempDir())
	writeFile(t, "go.mod", []byte("module store\n"))
	writeFile(t, "store.go", []byte("package store\n"))
	var want []byte
	for _, block := range blocks {
		if name := string(block[2]); name != "" {
			writeFile(t, name, block[3])
		} else if string(block[1]) == "go" {
			want = block[3]
		}
	}
	tables, err := Read([]string{"."})
	if err := errors.Join(err, Write("partid_schema.go", tables)); err != nil {
		t.Fatal(err)
	}
	if got := readFile(t, "partid_schema.go"); !bytes.Equal(got, want) {
		t.Errorf("got\n%s\nbut the docs show\n%s", got, want)
	}
}

// dumpShapes are the ways in which a dump is big: a start, a part to repeat, and an end.
var dumpShapes = map[string][3]string{
	"mysqldump": {"/*!40101 SET NAMES utf8mb4 */;\n", "INSERT INTO `t` VALUES " +
		strings.Repeat(`(8589934593,'shop@example.com','It\'s a line of text, as users write; no more.',-12.5,'2026-01-01 10:00:00',NULL),`, 500) + "(1);\n", ""},
	"row by row": {"PRAGMA foreign_keys=OFF;\n", "INSERT INTO t VALUES(8589934593,'shop@example.com',-12.5,NULL);\n", ""},
	"COPY":       {"COPY t (a, b) FROM stdin;\n", "8589934593\tshop@example.com\tIt's a line of text\\n\t\\N\n", "\\.\n"},
	"one value":  {"INSERT INTO t VALUES ('", `It\\s a line of text; `, "');\n"},
}

// writeDump writes a dump of about size bytes with one table at its end.
func writeDump(t testing.TB, shape [3]string, size int) []string {
	path := filepath.Join(t.TempDir(), "dump.sql")
	f, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	chunk := strings.Repeat(shape[1], 1<<20/len(shape[1]))
	parts := []io.Reader{strings.NewReader(shape[0])}
	for range size >> 20 {
		parts = append(parts, strings.NewReader(chunk))
	}
	parts = append(parts, strings.NewReader(shape[2]+"CREATE TABLE last (id BIGINT);"))
	if _, err := io.Copy(f, io.MultiReader(parts...)); err != nil || f.Close() != nil {
		t.Fatalf("cannot write %s: %v", path, err)
	}
	return []string{path}
}

func TestDataTakesNoMemory(t *testing.T) {
	for name, shape := range dumpShapes {
		paths := writeDump(t, shape, 16<<20)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		tables, err := Read(paths)
		runtime.ReadMemStats(&after)
		if len(tables) != 1 || err != nil {
			t.Errorf("%s: got %v, %v", name, tables, err)
		}
		if n := after.TotalAlloc - before.TotalAlloc; n > 1<<20 {
			t.Errorf("%s: allocated %d bytes", name, n)
		}
	}
}

func BenchmarkDump(b *testing.B) {
	const size = 1 << 30
	for name, shape := range dumpShapes {
		b.Run(name, func(b *testing.B) {
			paths := writeDump(b, shape, size)
			b.SetBytes(size)
			b.ReportAllocs()
			for b.Loop() {
				if tables, err := Read(paths); len(tables) != 1 || err != nil {
					b.Fatal(tables, err)
				}
			}
		})
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
}
