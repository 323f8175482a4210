package main

import (
	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format"
	"mazels/internal/check"
)

func (a *app) convertCommand() *cobra.Command {
	var (
		t    target
		name string
	)
	cmd := &cobra.Command{
		Use:   "convert --format FORMAT FILE",
		Short: "Print a maze in another format",
		Long: `Print a maze in another format, with its endpoints.

A block cell becomes one cell, and thin walls become blocks at twice the scale.
What the format can't express is refused.`,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if name == "" {
				return usageError(cmd, "convert needs --format "+cmd.Flag("format").Value.Type())
			}
			return nil
		},
		RunE: a.onMaze(&t, func(_ *check.File, chosen *analysis.Analysis) error {
			text, notes, err := format.Convert(chosen.Maze, name)
			if err != nil {
				return err
			}
			a.printContent(text)
			for _, note := range notes {
				a.note(note)
			}
			return nil
		}),
	}
	addChoice(cmd, &name, "format", format.ConvertTargets(), "the format to print")
	t.addFromAndTo(cmd)
	t.addFlags(cmd, &a.selector)
	return cmd
}
