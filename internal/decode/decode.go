// Package decode prints the fields of IDs that are given as text.
package decode

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/partid/partid/runtime"
)

// A Decoder prints IDs of one layout, and goes on past input that is no ID.
type Decoder struct {
	Layout *runtime.Layout
	JSON   bool // print an object per line, not a table or picture
	Out    io.Writer
	Reject func(error) // called for each argument or line that is no ID
}

// Args prints a picture of one ID, or a table of several.
func (d Decoder) Args(args []string) error {
	p := d.newPrinter("argument")
	if len(args) == 1 && !d.JSON {
		p.header, p.appendID = "", newFormat(d.Layout).appendPicture
	}
	for _, arg := range args {
		p.position++
		p.print(unwrap([]byte(arg)))
	}
	return p.out.Flush()
}

// Stream prints a table of the IDs in r, one to a line, as they arrive. It
// passes over blank lines and comments.
func (d Decoder) Stream(r io.Reader) error {
	p := d.newPrinter("line")
	err := eachLine(r, p.out.Flush, func(line []byte, cut bool) {
		p.position++
		if cut {
			p.reject(fmt.Errorf("it is over %d bytes long; put each ID on a line of its own", bufferSize))
		} else if text := unwrap(line); len(text) > 0 && !isComment(text) {
			p.print(text)
		}
	})
	return cmp.Or(p.out.Flush(), err)
}

// A printer leaves write errors to its bufio.Writer, which keeps the first for Flush.
type printer struct {
	Decoder
	out      *bufio.Writer
	header   string // empty once printed
	appendID func(b []byte, id int64) []byte
	unit     string // what position counts
	position int64
}

func (d Decoder) newPrinter(unit string) *printer {
	f := table(d.Layout)
	if d.JSON {
		f = jsonLines(d.Layout)
	}
	return &printer{Decoder: d, out: bufio.NewWriterSize(d.Out, bufferSize), header: f.header, appendID: f.appendRow, unit: unit}
}

func (p *printer) print(text []byte) {
	id, err := parse(p.Layout, text)
	if err != nil {
		p.reject(err)
		return
	}
	if p.header != "" {
		_, _ = p.out.WriteString(p.header)
		p.header = ""
	}
	_, _ = p.out.Write(p.appendID(p.out.AvailableBuffer(), id))
}

func (p *printer) reject(err error) {
	_ = p.out.Flush() // so that on a terminal the message follows the rows before it
	p.Reject(fmt.Errorf("%s %d: %w", p.unit, p.position, err))
}
