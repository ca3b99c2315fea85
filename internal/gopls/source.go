package gopls

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// ownSource returns what the running partid was built from, as the right side
// of a replace directive: a directory, or a module and its version.
func ownSource(ctx context.Context) (module.Version, error) {
	// The compiler recorded where this file was, in a checkout or in the module
	// cache. Unlike a version, a directory needs no access to the repository.
	_, file, _, _ := runtime.Caller(0)
	if dir := filepath.Join(file, "..", "..", ".."); isPartid(dir) {
		return module.Version{Path: dir}, nil
	}
	// It was built with -trimpath or from a vendor directory, or the source has moved.
	// Only a module that was downloaded has a sum; a checkout's version may be unpublished.
	if info, ok := debug.ReadBuildInfo(); ok {
		if m := cmp.Or(info.Main.Replace, &info.Main); m.Sum != "" {
			return module.Version{Path: m.Path, Version: m.Version}, nil
		}
	}
	// Not -mod=vendor, under which go list knows no directory for a replacement.
	out, err := goCommand(ctx, "", nil, "list", "-m", "-mod=readonly", "-f", "{{if or .Main .Replace}}{{.Dir}}{{end}}", partidModule)
	if dir := strings.TrimSpace(string(out)); err == nil && isPartid(dir) {
		return module.Version{Path: dir}, nil
	}
	return module.Version{}, errors.New("cannot find the checkout that this partid was built from; run partid gopls inside it")
}

// isPartid reports whether dir is the absolute path of partid's module.
func isPartid(dir string) bool {
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && filepath.IsAbs(dir) && modfile.ModulePath(text) == partidModule
}
