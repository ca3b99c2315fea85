package tools

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

const load = "load/load.go"

func openShop(t *testing.T) *editor {
	t.Helper()
	e := startEditor(newShop(t))
	e.open(load)
	return e
}

// wantChecks checks who has diagnostics for load.go, besides gopls's own printf.
func (e *editor) wantChecks(want ...string) {
	e.Helper()
	want = slices.Sorted(slices.Values(append([]string{"printf"}, want...)))
	if got := e.sources(); !slices.Equal(got, want) {
		e.Fatalf("got diagnostics from %v, want %v", got, want)
	}
}

func TestOpenFile(t *testing.T) {
	e := openShop(t)
	d := e.published("zeroinsert")
	if d.Range.Start.Line != 13 || !strings.Contains(d.Message, "clicks.click_no") {
		t.Errorf("got %+v", d)
	}
	if want := "https://" + partidModule + "/blob/main/docs/zeroinsert.md"; d.CodeDescription.Href != want {
		t.Errorf("the link is %q, want %q", d.CodeDescription.Href, want)
	}
	if len(d.RelatedInformation) == 0 {
		t.Errorf("no related information in %+v", d)
	}
	e.wantChecks(checks...)
}

func TestUnsavedEdit(t *testing.T) {
	e := openShop(t)
	e.wantChecks(checks...)
	e.change(nil, replace(t, e.read(load), "row.Int64()", "row.Int64()+1"))
	e.wantChecks("idreuse", "partbits")
	e.change(nil, e.read(load))
	e.wantChecks(checks...)
}

func TestQuickFix(t *testing.T) {
	e := openShop(t)
	d := e.published("partbits")
	var actions []struct {
		Edit struct {
			DocumentChanges []struct {
				Edits []struct {
					Range   span
					NewText string
				}
			}
		}
	}
	e.call("textDocument/codeAction", object{
		"textDocument": object{"uri": e.uri(load)},
		"range":        d.Range,
		"context":      object{"only": []string{"quickfix"}, "diagnostics": []object{{"range": d.Range, "source": d.Source, "message": d.Message}}},
	}, &actions)
	if len(actions) != 1 || len(actions[0].Edit.DocumentChanges) != 1 {
		t.Fatalf("got %+v, want one fix to one file", actions)
	}
	lines := strings.Split(e.read(load), "\n")
	for _, edit := range slices.Backward(actions[0].Edit.DocumentChanges[0].Edits) {
		e.change(&edit.Range, edit.NewText)
		line := &lines[edit.Range.Start.Line]
		*line = (*line)[:edit.Range.Start.Character] + edit.NewText + (*line)[edit.Range.End.Character:]
	}
	if got := lines[d.Range.Start.Line]; got != "\treturn order.Partition()" {
		t.Errorf("the fix leaves %q", got)
	}
	e.wantChecks("idreuse", "zeroinsert")
}

func TestRegenerate(t *testing.T) {
	e := openShop(t)
	e.wantChecks(checks...)
	e.regenerate("1")
	e.wantChecks("idreuse", "partbits")
	e.regenerate("0")
	e.wantChecks(checks...)

	e.write("store/migrations/2_own_ids.up.sql", "ALTER TABLE clicks MODIFY click_no BIGINT;")
	e.run("go generate ./store")
	e.changedOnDisk("store/partid_schema.go")
	e.wantChecks("idreuse", "partbits")
}

func (e *editor) regenerate(start string) {
	e.Helper()
	e.run("cd ids; rm rowid_partid.go; go tool partid gen -type RowID -start $1", start)
	e.changedOnDisk("ids/rowid_partid.go")
}

func TestSwitchOff(t *testing.T) {
	e := openShop(t)
	e.wantChecks(checks...)
	var settings struct{ Gopls object }
	must(t, json.Unmarshal([]byte(docBlock(t, "editors.md", `"analyses"`)), &settings))
	e.settings = settings.Gopls
	e.notify("workspace/didChangeConfiguration", object{"settings": nil})
	e.wantChecks("partbits", "zeroinsert")
}

// typed is code that TestHalfTypedCode types a byte at a time.
const typed = `//partid:ignore zeroinsert because
db.Exec("INSERT INTO clicks (click_no, ` + "`page`" + `) VALUES (?, 'a\\'b'), (NULLIF(:id, 0), /* c */ ?)", row.Int64()>>33, order)
db.Exec("CREATE TABLE t (id INT AUTO_INCREMENT, KEY (id)); ALTER TABLE t CHANGE id n INT")
db.Exec(fmt.Sprintf("INSERT INTO %s SET id = %[2]*d", "t", 1, row), []any{row, 0}...)
for i := range 3 { go func() { ids.NewRowIDGenerator(int64(i) << 33) }() }`

// gopls hides a check's panic, but its findings elsewhere in the package vanish.
// So wherever gopls's own printf could run, all of ours must still be there.
func TestHalfTypedCode(t *testing.T) {
	e := openShop(t)
	analysed := 0
	for n := range len(typed) + 1 {
		// Editors close quotes and brackets as they are opened.
		for _, code := range []string{typed[:n], closeBrackets(typed[:n])} {
			e.change(nil, e.read(load)+"\nfunc Typing(db *sql.DB, row ids.RowID, order ids.OrderID) {\n"+code+"\n}\n")
			sources := e.sources()
			if !slices.Contains(sources, "printf") {
				continue
			}
			analysed++
			for _, check := range checks {
				if !slices.Contains(sources, check) {
					t.Fatalf("%s found nothing after typing:\n%s", check, code)
				}
			}
		}
	}
	if analysed < len(typed)/2 {
		t.Errorf("gopls analysed only %d states of the code", analysed)
	}
}

func closeBrackets(code string) string {
	closers := ""
	for _, c := range []byte(code) {
		i := strings.IndexByte(`"([{`, c)
		if closers != "" && c == closers[0] {
			closers = closers[1:]
		} else if i >= 0 && !strings.HasPrefix(closers, `"`) {
			closers = `")]}`[i:i+1] + closers
		}
	}
	return code + closers
}
