package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazels/internal/spell"
)

var textOrJSON = []string{"text", "json"}

// A choice is a flag's value that must be one of a list.
type choice struct {
	name  string
	valid []string
	value *string
}

type badChoice struct{ error }

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.valid, "|") }

func (c choice) Set(value string) error {
	if !slices.Contains(c.valid, value) {
		return badChoice{spell.Unknown("--"+c.name, value, c.valid)}
	}
	*c.value = value
	return nil
}

// addChoice adds a flag whose default is the present value.
func addChoice(cmd *cobra.Command, value *string, name string, valid []string, usage string) {
	cmd.Flags().Var(choice{name, valid, value}, name, usage)
	complete(cmd, name, func() []string { return valid })
}

func complete(cmd *cobra.Command, flag string, values func() []string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, completer(values))
}

func completer(values func() []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return values(), cobra.ShellCompDirectiveNoFileComp
	}
}
