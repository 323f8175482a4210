package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/report"
	"mazels/verify"
)

type solver struct {
	*app
	target
	output       string
	write, clear bool
}

func (a *app) solveCommand() *cobra.Command {
	o := solver{app: a, output: "text"}
	cmd := &cobra.Command{
		Use:   "solve FILE",
		Short: "Print a maze with its shortest path",
		Long:  "Print a maze with its shortest path. If there is none, print the maze\nunmarked, say why, and exit with 1.",
		RunE:  o.run,
	}
	addChoice(cmd, &o.output, "output", []string{"text", "json", "moves"}, "how to print the path")
	cmd.Flags().BoolVarP(&o.write, "write", "w", false, "insert the path in the file")
	cmd.Flags().BoolVar(&o.clear, "clear", false, "with -w, remove the path from the file")
	o.addFromAndTo(cmd)
	o.addFlags(cmd, &a.selector)
	return cmd
}

func (o *solver) run(cmd *cobra.Command, args []string) error {
	if o.clear && (!o.write || o.output != "text") {
		return usageError(cmd, "--clear goes with -w, and prints nothing")
	}
	if o.take(args, o.stdin) && o.hasStdin && o.write {
		return errStdinWrite
	}
	f, err := o.load(cmd, &o.target, args)
	switch {
	case err != nil:
		return err
	case o.clear:
		return o.onChosen(&o.target, f, func(f *check.File, a *analysis.Analysis) error { return o.setPath(f, a, nil) })
	case o.output != "json":
		return o.onChosen(&o.target, f, o.solve)
	}
	// An array has room for every maze, so none need be chosen.
	chosen := f.Analyses
	if o.number > 0 || o.write {
		one, err := o.choose(f)
		if err != nil {
			return err
		}
		chosen = []*analysis.Analysis{one}
	}
	stream := report.NewArray(o.console)
	for _, a := range chosen {
		stream.Add(report.SolutionJSON(f, a))
	}
	stream.Close()
	for _, a := range chosen {
		if err := o.solve(f, a); err != nil {
			o.fail(report.Title(f, a.Maze), err)
		}
	}
	return nil
}

// solve returns an error if the question has no answer. That there is no path is one.
func (o *solver) solve(f *check.File, a *analysis.Analysis) error {
	m := a.Maze
	path, noPath := a.Solve()
	if o.output == "text" && !o.write && a.Known() {
		o.print(report.EscapeText(m.Source.Show(path)))
	}
	if saysDoubt := noPath != nil && strings.Contains(noPath.Error(), m.Doubt); !saysDoubt {
		defer o.noteDoubt(f, m)
	}
	switch {
	case a.Moves() == analysis.NotComputed:
		return noPath
	case len(m.Starts) == 0 || len(m.Exits) == 0:
		return fmt.Errorf("%w, or pass --from and --to", noPath)
	case noPath != nil:
		o.raise(statusFindings)
		o.note(report.Title(f, m) + ": " + noPath.Error())
		return nil
	case o.write:
		if err := o.setPath(f, a, path); err != nil {
			return err
		}
	}
	if o.output == "moves" {
		o.print([]byte(verify.Moves(m, path) + "\n"))
	}
	if o.output != "json" {
		o.note(report.Route(a, path))
	}
	return nil
}

func (o *solver) setPath(f *check.File, a *analysis.Analysis, path []maze.Cell) error {
	m := a.Maze
	if path == nil && m.Path == nil {
		// A block that can't be read is not known as a path.
		if i := slices.IndexFunc(m.Problems.Listed, func(p maze.Problem) bool { return p.Kind == maze.Syntax }); i >= 0 {
			return problemError(f, "not written: ", m.Problems.Listed[i])
		}
		return nil
	}
	if m.TilesInDoubt() {
		return errors.New("not written: the reading is in doubt, so the marks might land on walls; pin it with mazefmt init or --set")
	}
	edits, err := f.Change(m, maze.SetPath{Cells: path})
	if isThere := m.Path != nil && slices.Equal(m.Path.Cells, path); err == nil && len(edits) == 0 && !isThere {
		err = whyUnchanged(path)
	}
	if err == nil {
		_, err = o.rewrite(f, edits)
	}
	if err != nil {
		return fmt.Errorf("not written: %w", err)
	}
	return nil
}

// whyUnchanged explains a path whose marks would leave the grid as it is.
func whyUnchanged(path []maze.Cell) error {
	if len(path) <= 2 {
		return errors.New("the start is next to the exit, so there is no cell to draw the path in")
	}
	return errors.New("marks replace only the grid's usual floor, and the path runs over other tiles alone; solve without -w prints the path")
}
