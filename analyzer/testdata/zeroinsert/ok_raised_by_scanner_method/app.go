// advance raises the line number whenever it returns true.
package app

import (
	"bufio"
	"database/sql"
	"io"
)

type reader struct {
	sc   *bufio.Scanner
	line int
}

func (r *reader) advance() bool {
	if !r.sc.Scan() {
		return false
	}
	r.line++
	return true
}

func Load(db *sql.DB, in io.Reader) error {
	r := &reader{sc: bufio.NewScanner(in), line: 0}
	for r.advance() {
		_, err := db.Exec("INSERT INTO log_lines (id, body) VALUES (?, ?)", r.line, r.sc.Text())
		if err != nil {
			return err
		}
	}
	return r.sc.Err()
}
