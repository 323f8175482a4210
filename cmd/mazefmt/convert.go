package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
)

func (a *app) convertCommand() *cobra.Command {
	var (
		t     target
		name  string
		rooms bool
	)
	cmd := &cobra.Command{
		Use:   "convert --format FORMAT FILE",
		Short: "Print a maze in another format",
		Long: `Print a maze in another format, with its endpoints.

A block cell becomes one cell, and thin walls become blocks at twice the scale.
--rooms turns those back. What the format can't express is refused.`,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if name == "" {
				return usageError(cmd, "convert needs --format "+cmd.Flag("format").Value.Type())
			}
			if thin, _, _ := format.DescribeTarget(name); rooms && !thin {
				return usageError(cmd, "--rooms needs a --format with thin walls, and "+name+" has blocks")
			}
			return nil
		},
		RunE: a.onMaze(&t, func(_ *check.File, chosen *analysis.Analysis) error {
			text, notes, err := convert(chosen.Maze, name, rooms)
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
	cmd.Flags().BoolVar(&rooms, "rooms", false, "turn blocks on a lattice into thin walls, at half the scale")
	t.addFromAndTo(cmd)
	t.addFlags(cmd, &a.selector)
	return cmd
}

func convert(m *maze.Maze, name string, toRooms bool) (text []byte, notes []string, err error) {
	if !toRooms {
		return format.Convert(m, name)
	}
	rooms, err := format.Rooms(m)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; without --rooms, each block becomes a cell", err)
	}
	text, notes, err = format.Convert(rooms, name)
	if m.Path != nil && rooms != m {
		notes = append(notes, "the path in the file was left out; solve -w writes it again")
	}
	return text, notes, err
}
