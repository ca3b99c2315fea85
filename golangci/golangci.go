// Package golangci is partid's module plugin for golangci-lint. Importing it
// registers a linter named partid that runs all the checks. To build it in,
// list it in .custom-gcl.yml and run golangci-lint custom, as docs/ci.md shows.
package golangci

import (
	"fmt"
	"maps"
	"slices"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/partid/partid/analyzer"
)

func init() { register.Plugin("partid", newPlugin) }

// settings is the plugin's part of .golangci.yml.
type settings struct {
	Disable []string `json:"disable"` // names of checks
}

// A plugin is the checks to run.
type plugin []*analysis.Analyzer

func newPlugin(config any) (register.LinterPlugin, error) {
	s, err := register.DecodeSettings[settings](config)
	if err != nil {
		return nil, err
	}
	var p plugin
	known := map[string]bool{}
	for _, a := range analyzer.All() {
		known[a.Name] = true
		if !slices.Contains(s.Disable, a.Name) {
			p = append(p, a)
		}
	}
	for _, name := range s.Disable {
		if !known[name] {
			return nil, fmt.Errorf("cannot disable %q: the checks are %v", name, slices.Sorted(maps.Keys(known)))
		}
	}
	return p, nil
}

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) { return p, nil }

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }
