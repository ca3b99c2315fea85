package tools

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestGolangciLint(t *testing.T) {
	const lint = "github.com/golangci/golangci-lint"
	s := newShop(t).with("GOLANGCI_LINT_CACHE=" + t.TempDir())
	custom := docBlock(t, "ci.md", "plugins:")
	s.write(".custom-gcl.yml", custom)
	s.write(".golangci.yml", docBlock(t, "ci.md", "linters:"))
	version := regexp.MustCompile(`v2\.\d+\.\d+`).FindString(custom)

	// golangci-lint custom clones its own repository, for which its module stands in.
	bin := t.TempDir()
	s.with("GOBIN="+bin).run("go install $1", lint+"/v2/cmd/golangci-lint@"+version)
	repository := newShell(t, t.TempDir())
	must(t, os.CopyFS(repository.dir, os.DirFS(s.run("go list -m -f {{.Dir}} $1", lint+"/v2@"+version))))
	repository.commit()
	repository.run("git tag $1", version)
	s = s.withRemote("https://"+lint+".git", repository.dir).with("PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH"))

	s.want(1, docBlock(t, "ci.md", "golangci-lint custom"), append(findings, `zeroinsert: .*\(partid\)`)...)

	s.edit(".golangci.yml", "disable: []", "disable: [zeroinsert]")
	if out := s.want(1, "./custom-gcl run --fix ./...", findings[2]); strings.Contains(out, "zeroinsert") {
		t.Errorf("a disabled check ran:\n%s", out)
	}
	s.want(0, "cat load/load.go", `order\.Partition\(\)`)

	s.edit(".golangci.yml", "disable: [zeroinsert]", "disable: []")
	s.edit("load/load.go", `"/")`, `"/") //nolint:partid`)
	if out := s.want(1, "./custom-gcl run ./...", findings[2]); strings.Contains(out, "may be 0") {
		t.Errorf("nolint was ignored:\n%s", out)
	}
}
