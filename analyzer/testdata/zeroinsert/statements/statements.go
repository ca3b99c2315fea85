// Package statements builds its SQL in the ways that real programs do.
package statements

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"

	sq "github.com/Masterminds/squirrel"
	"github.com/jmoiron/sqlx"

	"example.com/fixtures/ids"
)

func LiteralKeys(db *sql.DB) {
	db.Exec("INSERT INTO kinds (id, name) VALUES (0, 'none'), (1, 'some')") // want `first key may be 0`
}

func BoundKeys(db *sql.DB) {
	db.Exec("INSERT INTO kinds (id, name) VALUES (?, ?), (?, ?)", 0, "none", 1, "some") // want `first key may be 0`
}

func Selected(db *sql.DB, id ids.RowID) {
	db.Exec("INSERT INTO kinds (name, id) SELECT name, ? FROM drafts WHERE slot = ?", id, 7) // want `kinds.id`
}

func OnlyInCondition(db *sql.DB, id ids.RowID) {
	db.Exec("INSERT INTO kinds (id, name) SELECT NULL, name FROM drafts WHERE source = ?", id)
}

func OnlyInUpdate(db *sql.DB, names []string) {
	for i, name := range names {
		db.Exec("INSERT INTO kinds (name) VALUES (?) ON DUPLICATE KEY UPDATE id = ?", name, i)
	}
}

func Concatenated(db *sql.DB, names []string) {
	for i, name := range names {
		db.Exec("INSERT INTO kinds (id, name) VALUES (" + strconv.Itoa(i) + ", '" + name + "')") // want `^i may be 0`
	}
}

func Printed(db *sql.DB, names []string) {
	var query bytes.Buffer
	query.WriteString("INSERT INTO kinds (name, id) VALUES ")
	for i, name := range names {
		if i != 0 {
			query.WriteString(", ")
		}
		fmt.Fprintf(&query, "(%q, %d)", name, i)
	}
	db.Exec(query.String()) // want `^i may be 0`
}

func JoinedValues(db *sql.DB, names []string) {
	rows := make([]string, len(names))
	for i, name := range names {
		rows[i] = fmt.Sprintf("(%d, '%s')", i, name)
	}
	db.Exec("REPLACE INTO kinds (id, name) VALUES " + strings.Join(rows, ",")) // want `^i may be 0`
}

func TrailingComma(db *sql.DB, names []string) {
	query := "INSERT INTO kinds (name, id) VALUES "
	args := []any{}
	for i, name := range names {
		query += "(?, ?),"
		args = append(args, name, i)
	}
	stmt, _ := db.Prepare(query[:len(query)-1])
	stmt.Exec(args...) // want `^i may be 0`
}

func FlushedInBatches(db *sql.DB, names []string) {
	var args []any
	flush := func() {
		db.Exec("INSERT INTO kinds (id, name) VALUES "+strings.TrimSuffix(strings.Repeat("(?, ?),", len(args)/2), ","), args...)
		args = args[:0]
	}
	for i, name := range names {
		args = append(args, i, name)
		if len(args) >= 1000 {
			flush() // want `^i may be 0`
		}
	}
	flush()
}

func placeholders(n int) string { return "(" + strings.Repeat("?, ", n-1) + "?)" }

func bulk(ctx context.Context, db *sql.DB, prefix string, rows [][]any) error {
	var tuples []string
	var args []any
	for _, row := range rows {
		tuples = append(tuples, placeholders(len(row)))
		args = append(args, row...)
	}
	_, err := db.ExecContext(ctx, prefix+strings.Join(tuples, ", "), args...)
	return err
}

func PrefixToHelper(ctx context.Context, db *sql.DB, names []string) {
	var rows [][]any
	for i, name := range names {
		rows = append(rows, []any{name, "x", i})
	}
	bulk(ctx, db, "INSERT INTO kinds (name, note, position) VALUES ", rows)
	bulk(ctx, db, "INSERT INTO kinds (name, note, id) VALUES ", rows) // want `^i may be 0`
}

func insertInto(db *sql.DB, table string, columns []string, values ...any) {
	db.Exec(fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", table, strings.Join(columns, ", "), placeholders(len(columns))), values...)
}

func ColumnsToHelper(db *sql.DB, names []string) {
	for i, name := range names {
		insertInto(db, "kinds", []string{"position", "name"}, i, name)
		insertInto(db, "kinds", []string{"name", "id"}, name, i) // want `kinds.id`
	}
}

func insertMap(db *sql.DB, table string, row map[string]any) {
	var columns, marks []string
	var args []any
	for column, value := range row {
		columns, marks, args = append(columns, column), append(marks, "?"), append(args, value)
	}
	db.Exec("INSERT INTO "+table+" ("+strings.Join(columns, ",")+") VALUES ("+strings.Join(marks, ",")+")", args...)
}

func MapToHelper(db *sql.DB, names []string) {
	for i, name := range names {
		insertMap(db, "kinds", map[string]any{"id": 100 + i, "position": i, "name": name})
		insertMap(db, "kinds", map[string]any{"name": name, "id": i}) // want `kinds.id`
	}
}

type Batch struct {
	db     *sql.DB
	prefix string
	rows   []string
	args   []any
}

func NewBatch(db *sql.DB, prefix string) *Batch { return &Batch{db: db, prefix: prefix} }

func (b *Batch) Add(values ...any) {
	b.rows = append(b.rows, placeholders(len(values)))
	b.args = append(b.args, values...)
}

func (b *Batch) Flush() error {
	_, err := b.db.Exec(b.prefix+strings.Join(b.rows, ","), b.args...)
	return err
}

func BatchObject(db *sql.DB, names []string) error {
	batch := NewBatch(db, "INSERT INTO kinds (id, name) VALUES ")
	for i, name := range names {
		batch.Add(i, name)
	}
	return batch.Flush() // want `^i may be 0`
}

func BatchObjectOtherColumn(db *sql.DB, names []string) error {
	batch := NewBatch(db, "INSERT INTO kinds (position, name) VALUES ")
	for i, name := range names {
		batch.Add(i, name)
	}
	return batch.Flush()
}

func InsertOrUpdate(db *sql.DB, names []string, exists bool) {
	for i, name := range names {
		var query string
		var args []any
		if exists {
			query, args = "UPDATE kinds SET position = ? WHERE id = ?", []any{i, i + 1}
		} else {
			query, args = "INSERT INTO kinds (id, position, name) VALUES (?, ?, ?)", []any{i + 1, i, name}
		}
		db.Exec(query, args...)
	}
}

func EitherVerb(db *sql.DB, id ids.RowID, overwrite bool) {
	verb := "INSERT"
	if overwrite {
		verb = "REPLACE"
	}
	db.Exec(verb+" INTO kinds (id) VALUES (?)", id) // want `kinds.id`
}

func OptionalColumn(db *sql.DB, id ids.RowID, note string) {
	columns, args := "name", []any{"x"}
	if note != "" {
		columns, args = columns+", note", append(args, note)
	}
	columns, args = columns+", id", append(args, id)
	db.Exec("INSERT INTO kinds ("+columns+") VALUES "+placeholders(len(args)), args...) // want `kinds.id`
}

func NumberedPlaceholders(db *sql.DB, names []string) {
	var rows []string
	var args []any
	for i, name := range names {
		rows = append(rows, fmt.Sprintf("($%d, $%d)", 2*i+1, 2*i+2))
		args = append(args, i, name)
	}
	db.Exec("INSERT INTO kinds (id, name) VALUES "+strings.Join(rows, ","), args...)
}

func ConflictAfterBatch(db *sql.DB, names []string) {
	var rows []string
	var args []any
	for i, name := range names {
		rows, args = append(rows, "(?, ?)"), append(args, i, name)
	}
	db.Exec("INSERT INTO kinds (id, name) VALUES "+strings.Join(rows, ",")+" ON CONFLICT DO NOTHING", args...)
}

var queries = map[string]string{
	"add":    "INSERT INTO kinds (id, name) VALUES (?, ?)",
	"rename": "UPDATE kinds SET name = ? WHERE id = ?",
	"note":   "INSERT INTO notes (id, kind) VALUES (?, ?)",
}

type Prepared struct{ stmts map[string]*sql.Stmt }

func Prepare(db *sql.DB) (*Prepared, error) {
	p := &Prepared{stmts: map[string]*sql.Stmt{}}
	for name, query := range queries {
		stmt, err := db.Prepare(query)
		if err != nil {
			return nil, err
		}
		p.stmts[name] = stmt
	}
	return p, nil
}

func (p *Prepared) Add(id ids.RowID) { p.stmts["add"].Exec(id, "x") } // want `kinds.id`

func (p *Prepared) Rename(id ids.RowID) { p.stmts["rename"].Exec(id, 1) }

func (p *Prepared) Note(id ids.RowID) { p.stmts["note"].Exec(1, id) }

type Cache struct {
	db          *sql.DB
	put, forget *sql.Stmt
}

func mustPrepare(db *sql.DB, query string) *sql.Stmt {
	stmt, err := db.Prepare(query)
	if err != nil {
		panic(err)
	}
	return stmt
}

func NewCache(db *sql.DB) *Cache {
	return &Cache{db, mustPrepare(db, "INSERT INTO cache (id) VALUES (?)"), mustPrepare(db, "DELETE FROM cache WHERE id = ?")}
}

func (c *Cache) Refill(ctx context.Context, tx *sql.Tx, n int) {
	for i := range n {
		tx.StmtContext(ctx, c.forget).ExecContext(ctx, i)
		tx.StmtContext(ctx, c.put).ExecContext(ctx, i) // want `cache.id`
	}
}

type Listed struct{ put, forget *sql.Stmt }

func NewListed(db *sql.DB) (l *Listed, err error) {
	l = new(Listed)
	for _, s := range []struct {
		stmt  **sql.Stmt
		query string
	}{
		{&l.put, "INSERT INTO cache (id) VALUES (?)"},
		{&l.forget, "DELETE FROM cache WHERE id = ?"},
	} {
		if *s.stmt, err = db.Prepare(s.query); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Listed) Forget(id ids.RowID) { l.forget.Exec(id) }

type kind struct {
	ID       int
	Position int
	Name     string `db:"label"`
}

func NamedSlice(ctx context.Context, db *sqlx.DB, names []string) {
	var kinds []kind
	for i, name := range names {
		kinds = append(kinds, kind{ID: i, Name: name})
	}
	db.NamedExecContext(ctx, "INSERT INTO kinds (id, name) VALUES (:id, :label)", kinds) // want `^i may be 0`
}

func NamedMap(db *sqlx.Tx, names []string) {
	for i, name := range names {
		db.NamedExec("INSERT INTO kinds (id, name) VALUES (:n, :name)", map[string]any{"n": i, "name": name}) // want `^i may be 0`
	}
}

func NamedPrepared(db *sqlx.DB, names []string) {
	stmt, _ := db.PrepareNamed("INSERT INTO kinds (id, position) VALUES (:id, :position)")
	for i := range names {
		stmt.Exec(kind{ID: i + 1, Position: i})
		stmt.Exec(&kind{ID: i}) // want `^i may be 0`
	}
}

func Rebound(db *sqlx.DB, id ids.RowID) {
	db.MustExec(db.Rebind("INSERT INTO kinds (id) VALUES (?)"), id) // want `^id may be 0`
}

func SquirrelMap(db *sql.DB, id ids.RowID) {
	query, args, _ := sq.Insert("kinds").SetMap(sq.Eq{"name": "x", "id": id}).ToSql() // want `kinds.id`
	db.Exec(query, args...)
}

var postgres = sq.StatementBuilder.PlaceholderFormat(sq.Dollar)

func SquirrelOnPostgres(db *sql.DB, id ids.RowID) {
	postgres.Insert("kinds").Columns("id").Values(id).RunWith(db).Exec()
	sq.Insert("kinds").Columns("id").Values(id).PlaceholderFormat(sq.Dollar).RunWith(db).Exec()
	sq.Insert("kinds").Columns("id").Values(id).Suffix("ON CONFLICT DO NOTHING").RunWith(db).Exec()
}

func run(db *sql.DB, query sq.Sqlizer) {
	text, args, _ := query.ToSql()
	db.Exec(text, args...)
}

func SquirrelToHelper(db *sql.DB, names []string) {
	for i, name := range names {
		run(db, sq.Replace("kinds").Columns("id", "name").Values(i, name)) // want `^i may be 0`
	}
}

type printer struct{}

func (printer) Exec(command string, args ...any) { fmt.Println(command, args) }

func NotADatabase(p printer, id ids.RowID) { p.Exec("INSERT INTO kinds (id) VALUES (?)", id) }
