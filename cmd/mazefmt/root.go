package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazels/internal/check"
	"mazels/internal/spell"
	"mazels/internal/version"
)

func (a *app) execute(ctx context.Context, args []string) (err error) {
	defer check.Recover(&err)
	root := a.formatCommand()
	root.AddCommand(
		a.lintCommand(), a.infoCommand(), a.solveCommand(), a.connectedCommand(),
		a.walkCommand(), a.convertCommand(), a.renderCommand(), a.explainCommand(), a.initCommand(),
		a.generateCommand(), a.verifyCommand(), a.diffCommand(), a.duplicatesCommand(),
	)
	root.Version = version.String()
	root.SetVersionTemplate("mazefmt {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if bad, ok := errors.AsType[badValue](err); ok {
			err = bad
		}
		return usageError(cmd, err.Error())
	})
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetOut(a.console)
	root.SetErr(a.stderr)
	// Left alone, cobra answers an unknown shell with its help and status 0.
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Args = cobra.ArbitraryArgs
		completion.RunE = func(cmd *cobra.Command, _ []string) error {
			return usageError(cmd, "name a shell: bash, zsh, fish or powershell")
		}
	}
	return root.ExecuteContext(ctx)
}

func usageError(cmd *cobra.Command, message string) error {
	return fmt.Errorf("%s (see %s --help)", message, cmd.CommandPath())
}

// noMisspeltCommand keeps "mazefmt lnt ." from being taken for two paths to format.
func noMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Lstat(args[0]); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	meant := map[string]string{} // by each word that leads to the command
	for _, cmd := range root.Commands() {
		for _, word := range append([]string{cmd.Name()}, cmd.SuggestFor...) {
			meant[word] = cmd.Name()
		}
	}
	if word, ok := spell.Nearest(args[0], slices.Sorted(maps.Keys(meant))); ok {
		return fmt.Errorf("%q is neither a file nor a command; did you mean %q?", args[0], meant[word])
	}
	switch args[0] {
	case "format", "fmt":
		return usageError(root, "formatting needs no command: run mazefmt -w PATH")
	case "version":
		return usageError(root, "run mazefmt --version")
	}
	return nil
}
