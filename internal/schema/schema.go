// Package schema turns SQL files into a Go file that the checks can read.
// They see nothing else: go vet, gopls and golangci-lint all keep their
// results until a Go file changes.
package schema

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/partid/partid/internal/gofile"
	"github.com/partid/partid/internal/sqltext"
)

const command = "schema"

// Read returns the tables that are left when the files and folders at paths have run.
func Read(paths []string) ([]sqltext.Table, error) {
	files, err := sqlFiles(paths)
	if err != nil {
		return nil, err
	}
	var s sqltext.Schema
	for _, file := range files {
		err := applyFile(&s, file)
		if syntax, ok := errors.AsType[*sqltext.SyntaxError](err); ok {
			return nil, fmt.Errorf("%s:%d: %s", file, syntax.Line, syntax.Reason)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return s.Tables(), nil
}

func applyFile(s *sqltext.Schema, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	defer func() { _ = f.Close() }()
	var r io.Reader = f
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		if r, err = gzip.NewReader(f); err != nil {
			return err
		}
	}
	text := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	head, err := text.Peek(256)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return errors.New("this is not SQL text; save or dump it as plain SQL in UTF-8")
	}
	return s.ApplyFrom(text)
}

// Write writes tables to the Go file at path, in the package of its directory.
func Write(path string, tables []sqltext.Table) error {
	pkg, err := gofile.Load(path)
	if err != nil {
		return err
	}
	src := fmt.Appendf(nil, "%s\n\npackage %s\n\n", gofile.Header(command), pkg.Name)
	src = append(src, "// partidvet learns from these what the tables are. They add nothing to the program.\n"...)
	for _, table := range tables {
		src = fmt.Appendf(src, "\nconst _ = %s\n", literal(table.String()))
	}
	return gofile.Write(path, command, src)
}

// literal returns text as a Go string, with its lines kept where Go allows.
func literal(text string) string {
	if strconv.CanBackquote(strings.ReplaceAll(text, "\n", "")) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}
