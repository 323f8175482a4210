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

// A walkMove is one word of a walk. It returns false if the maze does not allow it.
type walkMove func(*analysis.Walker) bool

// walkMoves returns the moves by name. status stands among them, and goes nowhere.
func walkMoves() map[string]walkMove {
	moves := map[string]walkMove{"teleport": (*analysis.Walker).Teleport, "status": nil}
	for _, heading := range maze.Headings {
		moves[heading.String()] = func(w *analysis.Walker) bool { return w.Step(heading) }
	}
	return moves
}

var walkLetters = map[rune]string{'l': "left", 'r': "right", 'u': "up", 'd': "down", 't': "teleport"}

func moveNames() []string { return slices.Sorted(maps.Keys(walkMoves())) }

func (a *app) walkCommand() *cobra.Command {
	var t target
	cmd := &cobra.Command{
		Use:   "walk FILE MOVE...",
		Short: "Move through a maze from its start",
		Long: `Move through a maze from its start, and print where that ends.

A MOVE is left, right, up or down, or a run of their letters such as RRDL.
Where the settings allow them, it may be up-left, up-right, down-left or
down-right, or teleport (T), which leads to the next pad of the set in reading
order. status prints the location on the way.`,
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

func parseMoves(args []string) ([]walkMove, error) {
	var moves []walkMove
	named := walkMoves()
	for word := range strings.FieldsFuncSeq(strings.Join(args, " "), func(r rune) bool { return r == ',' || r <= ' ' }) {
		if move, ok := named[strings.ToLower(word)]; ok {
			moves = append(moves, move)
			continue
		}
		for _, letter := range strings.ToLower(word) {
			name, ok := walkLetters[letter]
			if !ok {
				return nil, spell.Unknown("move", word, moveNames())
			}
			moves = append(moves, named[name])
		}
	}
	return moves, nil
}

func (a *app) walk(chosen *analysis.Analysis, moves []walkMove) error {
	m := chosen.Maze
	if chosen.Known() && len(m.Starts) == 0 {
		return errors.New("the maze has no start; pass --from")
	}
	walker, err := analysis.NewWalker(m)
	if err != nil {
		return err
	}
	for _, move := range append(moves, nil) {
		if isStatus := move == nil; isStatus {
			at := maze.Coords{Origin: m.Coords.Origin, ColumnFirst: true}.Pair(walker.At())
			fmt.Fprintf(a.console, "Current location (x=%d , y=%d)\n", at[0], at[1])
		} else if !move(walker) {
			fmt.Fprintln(a.console, "Can't go that way!")
		}
	}
	return nil
}
