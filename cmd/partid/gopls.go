package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/partid/partid/internal/gopls"
)

var goplsCommand = command{
	name:    "gopls",
	args:    "[-o FILE] [-version VERSION]",
	summary: "build a gopls that shows the checks in your editor",
	help: `Gopls builds the Go language server with this partid's checks linked in, since
gopls loads no plugins, and prints the setting that points an editor at it.
Your own gopls stays as it is, unless -o names it. Run it again after you upgrade
partid or Go. For example:

  go tool partid gopls
`,
	setup: func(flags *flag.FlagSet) func([]string) error {
		output := flags.String("o", "", "the `file` to write (default gopls-partid, where go install puts programs)")
		version := flags.String("version", gopls.TestedVersion, "the `version` of gopls")
		return func(args []string) error {
			if len(args) > 0 {
				return usagef("unexpected argument %q; name the output with -o", args[0])
			}
			ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			path, err := gopls.Build(ctx, *version, *output, os.Stderr)
			if err != nil {
				return err
			}
			fmt.Printf(editorSettings, path)
			return nil
		}
	},
}

const editorSettings = `Wrote %[1]s. Point your editor at it, then restart its language server.

VS Code, in settings.json:
  "go.alternateTools": {"gopls": %[1]q}
Neovim, in init.lua:
  vim.lsp.config("gopls", {cmd = {%[1]q}})
Helix, in languages.toml:
  [language-server.gopls]
  command = %[1]q
Zed, in settings.json:
  "lsp": {"gopls": {"binary": {"path": %[1]q}}}
Any other editor: run that file in place of gopls.
`
