package tools

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

type object = map[string]any

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type diagnostic struct {
	Range              span
	Source, Message    string
	CodeDescription    struct{ Href string }
	RelatedInformation []struct {
		Location struct {
			URI   string
			Range span
		}
	}
}

type message struct {
	ID                    *int
	Method                string
	Params, Result, Error json.RawMessage
}

// An editor speaks the Language Server Protocol to gopls, one request at a time.
type editor struct {
	shell
	in       io.Writer
	pipe     *os.File // that out reads
	out      *textproto.Reader
	serial   int // of requests and of versions of files
	settings object
	file     string // the URI of the one open file
}

func startEditor(s shell) *editor {
	s.Helper()
	cmd := s.with("GOPLSCACHE=" + filepath.Join(scratch, "gopls-cache")).command(patchedGopls(s))
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	must(s, err)
	out, err := cmd.StdoutPipe()
	must(s, err)
	must(s, cmd.Start())
	s.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	e := &editor{shell: s, in: in, pipe: out.(*os.File), out: textproto.NewReader(bufio.NewReader(out)), settings: object{}}
	e.call("initialize", object{
		"rootUri":               e.uri(""),
		"initializationOptions": object{"pullDiagnostics": true},
		"capabilities": object{
			"workspace":    object{"configuration": true},
			"textDocument": object{"publishDiagnostics": object{"relatedInformation": true}},
		},
	}, new(any))
	e.notify("initialized", object{})
	return e
}

func (e *editor) uri(name string) string {
	return (&url.URL{Scheme: "file", Path: filepath.Join(e.dir, name)}).String()
}

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	must(e, err)
	_, err = fmt.Fprintf(e.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	must(e, err)
}

// receive returns the next message, having answered it if it is a request.
func (e *editor) receive() (m message) {
	must(e, e.pipe.SetReadDeadline(time.Now().Add(3*time.Minute))) // what is awaited may never come
	header, err := e.out.ReadMIMEHeader()
	must(e, err)
	length, err := strconv.Atoi(header.Get("Content-Length"))
	must(e, err)
	body := make([]byte, length)
	_, err = io.ReadFull(e.out.R, body)
	must(e, err)
	must(e, json.Unmarshal(body, &m))
	if m.ID != nil && m.Method != "" {
		var result any
		if m.Method == "workspace/configuration" {
			result = []object{e.settings}
		}
		e.send(object{"id": m.ID, "result": result})
	}
	return m
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

func (e *editor) call(method string, params object, result any) {
	e.Helper()
	e.serial++
	e.send(object{"id": e.serial, "method": method, "params": params})
	for {
		if m := e.receive(); m.Method == "" {
			if m.Error != nil {
				e.Fatalf("%s: %s", method, m.Error)
			}
			must(e, json.Unmarshal(m.Result, result))
			return
		}
	}
}

func (e *editor) open(name string) {
	e.file = e.uri(name)
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.file, "languageId": "go", "version": e.serial, "text": e.read(name)}})
}

// change edits the open file without saving it: a span of it, or all if that is nil.
func (e *editor) change(at *span, text string) {
	e.serial++
	e.notify("textDocument/didChange", object{
		"textDocument":   object{"uri": e.file, "version": e.serial},
		"contentChanges": []object{{"range": at, "text": text}},
	})
}

// changedOnDisk reports what an editor's file watcher would. gopls takes such
// news in after a delay, and then always publishes the file's diagnostics.
func (e *editor) changedOnDisk(name string) {
	const changed = 2
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri(name), "type": changed}}})
	e.nextPublished(e.uri(name))
}

// nextPublished waits for gopls to publish a file's diagnostics.
func (e *editor) nextPublished(uri string) []diagnostic {
	for {
		var params struct {
			URI         string
			Diagnostics []diagnostic
		}
		if m := e.receive(); m.Method == "textDocument/publishDiagnostics" {
			must(e, json.Unmarshal(m.Params, &params))
		}
		if params.URI == uri {
			return params.Diagnostics
		}
	}
}

// published waits for gopls to publish a diagnostic from source in the open file.
func (e *editor) published(source string) diagnostic {
	for {
		for _, d := range e.nextPublished(e.file) {
			if d.Source == source {
				return d
			}
		}
	}
}

// sources returns who has diagnostics for the open file now, sorted. It asks, because
// what gopls publishes comes in stages, and an early one has no analysis.
func (e *editor) sources() []string {
	e.Helper()
	var report struct{ Items []diagnostic }
	e.call("textDocument/diagnostic", object{"textDocument": object{"uri": e.file}}, &report)
	var sources []string
	for _, d := range report.Items {
		sources = append(sources, d.Source)
	}
	slices.Sort(sources)
	return sources
}
