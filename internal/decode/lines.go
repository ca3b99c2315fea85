package decode

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// bufferSize is the size of each read and write. A longer line is no ID, and is cut to it.
const bufferSize = 64 << 10

// eachLine calls visit with each line of r, whose text is UTF-8, or UTF-16 after
// a byte order mark. It calls idle before any read that may wait for input, and
// stops at an error from it.
func eachLine(r io.Reader, idle func() error, visit func(line []byte, cut bool)) error {
	r = bufio.NewReaderSize(notifyingReader{r, idle}, bufferSize)
	r = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(&newlineReader{r: r}, bufferSize)
	for {
		line, err := lines.ReadSlice('\n')
		cut := errors.Is(err, bufio.ErrBufferFull)
		// After a failed read, the line may be the first digits of a longer ID.
		if err == nil || cut || err == io.EOF {
			visit(line, cut)
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

type notifyingReader struct {
	r      io.Reader
	before func() error
}

func (n notifyingReader) Read(p []byte) (int, error) {
	if err := n.before(); err != nil {
		return 0, err
	}
	return n.r.Read(p)
}

// A newlineReader turns each CRLF, and each CR alone, into LF.
type newlineReader struct {
	r       io.Reader
	afterCR bool
}

func (n *newlineReader) Read(p []byte) (int, error) {
	size, err := n.r.Read(p)
	if !n.afterCR && bytes.IndexByte(p[:size], '\r') < 0 {
		return size, err
	}
	kept, afterCR := 0, n.afterCR
	for _, c := range p[:size] {
		skip := afterCR && c == '\n'
		if afterCR = c == '\r'; afterCR {
			c = '\n'
		}
		if !skip {
			p[kept] = c
			kept++
		}
	}
	n.afterCR = afterCR
	return kept, err
}
