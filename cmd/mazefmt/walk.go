package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// status stands among the moves, and goes nowhere.
const status = maze.Whole

var (
	moveWords   = map[string]maze.Side{"left": maze.Left, "right": maze.Right, "up": maze.Up, "down": maze.Down, "status": status}
	moveLetters = map[rune]maze.Side{'l': maze.Left, 'r': maze.Right, 'u': maze.Up, 'd': maze.Down}
)

func moveNames() []string { return slices.Sorted(maps.Keys(moveWords)) }

func (a *app) walkCommand() *cobra.Command {
	var t target
	cmd := &cobra.Command{
		Use:   "walk FILE MOVE...",
		Short: "Move through a maze from its start",
		Long: `Move through a maze from its start, and print where that ends.

A MOVE is left, right, up or down, or a run of their letters such as RRDL.
status prints the location on the way.`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, "walk takes a file and moves")
			}
			moves, err := parseMoves(args[1:])
			if err != nil {
				return err
			}
			return a.onMaze(&t, func(_ *check.File, chosen *analysis.Analysis) error {
				return a.walk(chosen, moves)
			})(cmd, args[:1])
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, begun string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return completer(moveNames)(cmd, args, begun)
		},
	}
	t.addFrom(cmd)
	t.addFlags(cmd, &a.selector)
	return cmd
}

func parseMoves(args []string) ([]maze.Side, error) {
	var moves []maze.Side
	for word := range strings.FieldsFuncSeq(strings.Join(args, " "), func(r rune) bool { return r == ',' || r <= ' ' }) {
		if side, ok := moveWords[strings.ToLower(word)]; ok {
			moves = append(moves, side)
			continue
		}
		for _, letter := range strings.ToLower(word) {
			side, ok := moveLetters[letter]
			if !ok {
				return nil, spell.Unknown("move", word, moveNames())
			}
			moves = append(moves, side)
		}
	}
	return moves, nil
}

func (a *app) walk(chosen *analysis.Analysis, moves []maze.Side) error {
	m := chosen.Maze
	if chosen.Known() && len(m.Starts) == 0 {
		return errors.New("the maze has no start; pass --from")
	}
	walker, err := analysis.NewWalker(m)
	if err != nil {
		return err
	}
	for _, move := range append(moves, status) {
		if move == status {
			at := maze.Coords{Origin: m.Coords.Origin, ColumnFirst: true}.Pair(walker.At())
			fmt.Fprintf(a.console, "Current location (x=%d , y=%d)\n", at[0], at[1])
		} else if !walker.Move(move) {
			fmt.Fprintln(a.console, "Can't go that way!")
		}
	}
	return nil
}
