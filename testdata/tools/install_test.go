package tools

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const commands = partidModule + "/cmd/partid@$1 " + partidModule + "/cmd/partidvet@$1"

// offline returns s with a module cache of its own, so that the versions made
// here stay out of the real one, which serves partid's dependencies.
func offline(s shell, proxies ...string) shell {
	s.Helper()
	proxies = append(proxies, filepath.Join(s.run("go env GOMODCACHE"), "cache", "download"))
	return s.with("GOMODCACHE="+filepath.Join(scratch, "mod"), "GOSUMDB=off", "GOPROXY=file://"+strings.Join(proxies, ",file://"))
}

func TestInstallFromGit(t *testing.T) {
	testInstall(offline(newModule(t)).withRemote("https://"+partidModule, clone(t)), "v0.1.0")
}

func TestInstallFromProxy(t *testing.T) {
	const version = "v0.2.0"
	var archive bytes.Buffer
	must(t, zip.CreateFromDir(&archive, module.Version{Path: partidModule, Version: version}, clone(t)))
	root := t.TempDir()
	proxy := newShell(t, filepath.Join(root, partidModule, "@v"))
	proxy.write("list", version)
	proxy.write(version+".info", `{"Version": "`+version+`"}`)
	proxy.write(version+".mod", newShell(t, clone(t)).read("go.mod"))
	proxy.write(version+".zip", archive.String())
	s := offline(newModule(t), root).with("GONOPROXY=none")
	testInstall(s, version)

	// Without its source's path, partid falls back on its version.
	s.run("GOBIN=$PWD/bin go install -trimpath "+partidModule+"/cmd/partid@$1", version)
	wantGoplsFrom(s, "bin/partid", partidModule+"\t"+version)
}

func testInstall(s shell, version string) {
	source := filepath.Join(scratch, "mod", partidModule+"@"+version)

	s.run("go get -tool "+commands, version)
	if mod := s.read("go.mod"); strings.Contains(mod, "replace") {
		s.Errorf("go.mod has a replace:\n%s", mod)
	}
	s.run("go generate ./...; go build ./...")
	s.want(1, `go vet -vettool="$(go tool -n partidvet)" ./...`, findings...)
	s.want(0, "go tool partid version", `^partid `+version+` go1\.`)
	wantGoplsFrom(s, "go tool partid", source)

	const foreign = `go list -deps -f '{{if not .Standard}}{{.ImportPath}}{{end}}' ./ids`
	if got := s.run(foreign); got != partidModule+"/runtime\nexample.com/shop/ids" {
		s.Errorf("generated code compiles more than runtime:\n%s", got)
	}

	s.run("GOBIN=$PWD/bin go install "+commands, version)
	s.want(0, "bin/partid version", `^partid `+version+` go1\.`)
	s.want(3, "bin/partidvet ./...", findings...)
	wantGoplsFrom(s, "bin/partid", source)
}

func TestReadme(t *testing.T) {
	s := newModule(t)
	s.run("rm -r ids load store")
	s.run(docBlock(t, "../README.md", "go mod edit"))
	s.write("orders.go", docBlock(t, "../README.md", "package orders"))
	s.want(0, docBlock(t, "../README.md", "go generate"), `^$`)
}

func TestInstallFromClone(t *testing.T) {
	shop := newShop(t)
	shop.want(0, "go tool partid version", `^partid \(devel\) from \.\./partid go1\.`)
	wantGoplsFrom(shop, "go tool partid", clone(t))

	bin := t.TempDir()
	path := "PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")
	checkout := newShell(t, clone(t)).with("GOBIN="+bin, path)
	checkout.run(docBlock(t, "ci.md", "go install"))
	shop.with(path).want(3, "partidvet ./...", findings...)
	elsewhere := newShell(t, t.TempDir()).with(path)
	// The go command takes this from the tag, but nothing serves that version.
	elsewhere.want(0, "partid version", `^partid v0\.1\.0 go1\.`)
	wantGoplsFrom(elsewhere, "partid", clone(t))

	checkout.run("go install -trimpath ./cmd/partid")
	elsewhere.want(1, "partid gopls", "run partid gopls inside it")
	wantGoplsFrom(checkout, "partid", clone(t))

	shop.run("go mod vendor")
	wantGoplsFrom(shop, "go tool partid", clone(t))
}

// wantGoplsFrom checks which source a partid puts into gopls.
func wantGoplsFrom(s shell, partid, source string) {
	s.Helper()
	patchedGopls(s) // fills the caches
	path := filepath.Join(s.TempDir(), "gopls")
	s.run(partid+` gopls -o "$1"`, path)
	info := s.run(`go version -m "$1"`, path)
	if !strings.Contains(info, "=>\t"+source+"\t") {
		s.Errorf("%s did not build gopls from %s:\n%s", partid, source, info)
	}
}
