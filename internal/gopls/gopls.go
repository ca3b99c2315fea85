// Package gopls builds gopls with partid's analyzers linked in, since gopls loads no plugins.
package gopls

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// TestedVersion is the version of gopls that partid's tests build.
const TestedVersion = "v0.25.0"

const (
	partidModule = "github.com/partid/partid"
	goplsModule  = "golang.org/x/tools/gopls"
	toolsModule  = "golang.org/x/tools"
)

// registration is the one file that is added to gopls.
const registration = `package settings

import partid "` + partidModule + `/analyzer"

func init() {
	for _, a := range partid.All() {
		AllAnalyzers = append(AllAnalyzers, &Analyzer{analyzer: a})
	}
}
`

// Build builds a version of gopls with the analyzers of the running partid, and
// returns the program's absolute path. Output names a file or a directory; if it
// is empty, the program goes where go install puts programs, as gopls-partid.
// Unless Build succeeds, it leaves any file at that path as it was.
func Build(ctx context.Context, version, output string, progress io.Writer) (string, error) {
	partid, err := ownSource(ctx)
	if err != nil {
		return "", err
	}
	temp, err := os.MkdirTemp("", "partid-gopls-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	b := builder{temp: temp, source: filepath.Join(temp, "gopls"), progress: progress}

	if output, err = b.destination(ctx, output); err != nil {
		return "", err
	}
	// Beside the destination, so that a rename can replace it, even while an editor runs it.
	staging, err := os.MkdirTemp(filepath.Dir(output), ".partid-gopls-")
	if err != nil {
		return "", fmt.Errorf("cannot write %s; choose another place with -o: %w", output, err)
	}
	defer func() { _ = os.RemoveAll(staging) }()

	if version, err = b.download(ctx, version); err != nil {
		return "", err
	}
	if err := b.addAnalyzers(partid); err != nil {
		return "", err
	}
	b.reportf("building gopls %s with the checks from %s; the first build takes a minute or two", version, partid)
	program := filepath.Join(staging, filepath.Base(output))
	if err := b.compile(ctx, version, program); err != nil {
		return "", err
	}
	return output, os.Rename(program, output)
}

type builder struct {
	temp     string // holds all that is thrown away afterwards
	source   string // a writable copy of gopls
	progress io.Writer
}

func (b builder) reportf(format string, args ...any) {
	_, _ = fmt.Fprintf(b.progress, format+"\n", args...)
}

// run runs the go command, for this machine and outside the user's workspace.
func (b builder) run(ctx context.Context, dir string, args ...string) ([]byte, error) {
	return goCommand(ctx, dir, []string{"GOWORK=off", "GOTMPDIR=" + b.temp, "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, args...)
}

// destination returns the absolute path of the file to write.
func (b builder) destination(ctx context.Context, output string) (string, error) {
	var env struct{ GOBIN, GOPATH, GOEXE string }
	out, err := b.run(ctx, b.temp, "env", "-json", "GOBIN", "GOPATH", "GOEXE")
	if err != nil {
		return "", err
	}
	if err := json.Unmarshal(out, &env); err != nil {
		return "", fmt.Errorf("reading go env: %w", err)
	}
	name := "gopls-partid" + env.GOEXE
	switch info, err := os.Stat(output); {
	case output == "" && env.GOBIN != "":
		output = filepath.Join(env.GOBIN, name)
	case output == "" && env.GOPATH != "":
		output = filepath.Join(filepath.SplitList(env.GOPATH)[0], "bin", name)
	case output == "":
		return "", fmt.Errorf("neither GOBIN nor GOPATH is set; say where %s goes with -o", name)
	case err == nil && info.IsDir(), os.IsPathSeparator(output[len(output)-1]):
		output = filepath.Join(output, name)
	case err == nil && !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a regular file; choose another -o", output)
	}
	if output, err = filepath.Abs(output); err != nil {
		return "", err
	}
	return output, os.MkdirAll(filepath.Dir(output), 0o777)
}

// download copies gopls to b.source, and returns the version that query, such as latest, stands for.
func (b builder) download(ctx context.Context, query string) (string, error) {
	b.reportf("fetching %s@%s", goplsModule, query)
	var mod struct{ Dir, Version, Error string }
	out, err := b.run(ctx, b.temp, "mod", "download", "-json", goplsModule+"@"+query)
	if json.Unmarshal(out, &mod) == nil && mod.Error != "" {
		return "", fmt.Errorf("cannot fetch gopls; check -version and GOPROXY: %s", mod.Error)
	}
	if err != nil {
		return "", err
	}
	return mod.Version, os.CopyFS(b.source, os.DirFS(mod.Dir))
}

// addAnalyzers makes the copy of gopls import the analyzers from partid.
func (b builder) addAnalyzers(partid module.Version) error {
	path := filepath.Join(b.source, "go.mod")
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	mod, err := modfile.Parse(path, text, nil)
	if err != nil {
		return err
	}
	// gopls imports internal packages of x/tools, so partid's go.mod must not raise its version.
	if i := slices.IndexFunc(mod.Require, func(r *modfile.Require) bool { return r.Mod.Path == toolsModule }); i >= 0 {
		if err := mod.AddReplace(toolsModule, "", toolsModule, mod.Require[i].Mod.Version); err != nil {
			return err
		}
	}
	mod.AddNewRequire(partidModule, "v0.0.0", false)
	if err := mod.AddReplace(partidModule, "", partid.Path, partid.Version); err != nil {
		return err
	}
	if err := os.WriteFile(path, modfile.Format(mod.Syntax), 0o666); err != nil {
		return err
	}
	settings := filepath.Join(b.source, "internal", "settings")
	if _, err := os.Stat(settings); err != nil {
		return fmt.Errorf("this version of gopls has no list of analyzers that partid knows; use %s", TestedVersion)
	}
	return os.WriteFile(filepath.Join(settings, "partid.go"), []byte(registration), 0o666)
}

func (b builder) compile(ctx context.Context, version, program string) error {
	done := make(chan error)
	go func() {
		// With -trimpath the build cache serves the next build, although b.source will differ.
		_, err := b.run(ctx, b.source, "build", "-mod=mod", "-trimpath", "-buildvcs=false", "-ldflags=-X main.version="+version, "-o", program, ".")
		done <- err
	}()
	for start := time.Now(); ; {
		select {
		case <-time.After(15 * time.Second):
			b.reportf("still building after %v", time.Since(start).Round(time.Second))
		case err := <-done:
			if err != nil && ctx.Err() == nil && version != TestedVersion {
				return fmt.Errorf("gopls %s does not build with the checks; the tested version is %s: %w", version, TestedVersion, err)
			}
			return err
		}
	}
}
