package main

import (
	"errors"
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

// A badValue is an error that names the flag itself.
type badValue struct{ error }

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.valid, "|") }

func (c choice) Set(value string) error {
	if !slices.Contains(c.valid, value) {
		return badValue{spell.Unknown("--"+c.name, value, c.valid)}
	}
	*c.value = value
	return nil
}

// addChoice adds a flag whose default is the present value.
func addChoice(cmd *cobra.Command, value *string, name string, valid []string, usage string) {
	cmd.Flags().Var(choice{name, valid, value}, name, usage)
	complete(cmd, name, func() []string { return valid })
}

// addAction adds a flag that calls take each time it is given.
func addAction(cmd *cobra.Command, name, usage string, take func(value string) error) {
	cmd.Flags().Func(name, usage, func(value string) error {
		if err := take(value); err != nil {
			return badValue{errors.New("--" + name + ": " + describe("", err))}
		}
		return nil
	})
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
