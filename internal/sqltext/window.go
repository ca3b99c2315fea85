package sqltext

import (
	"bytes"
	"io"
)

// How far a window's user can see on either side of its position.
const lookahead, lookbehind = 4 << 10, 2

const windowSize = 64 << 10

// A window is a fixed amount of a stream that may be of any size.
type window struct {
	src      io.Reader // nil once the stream has ended
	err      error     // why it ended, unless by io.EOF
	buf      []byte
	pos      int // of the first unread byte in buf
	counted  int // how much of buf newlines covers
	newlines int
}

// peek returns the unread bytes: at least lookahead of them, unless the stream ends first.
func (w *window) peek() []byte {
	if len(w.buf)-w.pos < lookahead && w.src != nil {
		w.fill()
	}
	return w.buf[w.pos:]
}

func (w *window) fill() {
	w.line()
	read := min(w.pos, lookbehind)
	kept := copy(w.buf, w.buf[w.pos-read:])
	w.buf, w.pos, w.counted = w.buf[:kept], read, read
	for len(w.buf) < cap(w.buf) && w.src != nil {
		n, err := w.src.Read(w.buf[len(w.buf):cap(w.buf)])
		w.buf = w.buf[:len(w.buf)+n]
		if err != nil {
			w.src = nil
			if err != io.EOF {
				w.err = err
			}
		}
	}
}

// behind returns the n'th byte before the unread ones, or a line break at the stream's start.
func (w *window) behind(n int) byte {
	if n > w.pos {
		return '\n'
	}
	return w.buf[w.pos-n]
}

// line returns the line of the first unread byte, from 1.
func (w *window) line() int {
	w.newlines += bytes.Count(w.buf[w.counted:w.pos], []byte("\n"))
	w.counted = w.pos
	return w.newlines + 1
}

const lineEnds = "\r\n"

// skipLine moves to the end of the line.
func (w *window) skipLine() {
	for b := w.peek(); len(b) > 0; b = w.peek() {
		if i := bytes.IndexAny(b, lineEnds); i >= 0 {
			w.pos += i
			return
		}
		w.pos += len(b)
	}
}

// skipPast moves beyond the next end, and reports whether there is one.
func (w *window) skipPast(end string) bool {
	for {
		b := w.peek()
		if i := bytes.Index(b, []byte(end)); i >= 0 {
			w.pos += i + len(end)
			return true
		}
		if w.src == nil {
			w.pos += len(b)
			return false
		}
		w.pos += len(b) - len(end) + 1
	}
}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

func hasPrefixFold(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && bytes.EqualFold(b[:len(prefix)], []byte(prefix))
}
