package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format"
	"mazels/internal/check"
	"mazels/internal/report"
	"mazels/verify"
)

type grader struct {
	*app
	target
	output   string
	shortest bool
}

func (a *app) verifyCommand() *cobra.Command {
	o := grader{app: a, output: "text"}
	cmd := &cobra.Command{
		Use:   "verify MAZE ANSWER...",
		Short: "Grade solutions of a maze",
		Long: `Grade solutions of a maze, and exit with 1 if one fails.

An ANSWER is a file, or - for standard input. It holds letters (UDLR or NESW),
words, a list of cells, or a copy of the maze with the path drawn.`,
		SuggestFor: []string{"grade"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usageError(cmd, "verify takes a maze and an answer")
			}
			if i := slices.Index(args, stdinPath); i >= 0 && slices.Contains(args[i+1:], stdinPath) {
				return usageError(cmd, "standard input can be read only once")
			}
			f, err := a.load(cmd, &o.target, args[:1])
			if err != nil {
				return err
			}
			return a.onChosen(&o.target, f, func(f *check.File, chosen *analysis.Analysis) error { return o.grade(f, chosen, args[1:]) })
		},
	}
	addChoice(cmd, &o.output, "output", textOrJSON, "how to print the grades")
	cmd.Flags().BoolVar(&o.shortest, "shortest", false, "pass only a shortest path")
	o.addFromAndTo(cmd)
	o.addFlags(cmd, &a.selector)
	return cmd
}

func (o *grader) grade(f *check.File, a *analysis.Analysis, answers []string) error {
	if err := whyNoVerdict(a); err != nil {
		return fmt.Errorf("not graded: %w", err)
	}
	switch _, noPath := a.Solve(); {
	case len(a.Maze.Starts) == 0 || len(a.Maze.Exits) == 0:
		return fmt.Errorf("%w, or pass --from and --to", noPath)
	case o.shortest && a.Moves() == analysis.NotComputed:
		return noPath
	}
	stream := report.NewArray(o.console)
	if o.output == "json" {
		defer stream.Close()
	}
	for _, path := range answers {
		if path == stdinPath {
			path = ""
		}
		answer, err := o.readAnswer(path)
		if err != nil {
			o.fail(report.Name(path), err)
			continue
		}
		result, err := verify.Grade(f.File, a, answer)
		if err != nil {
			return err
		}
		passed := result.Shortest || (result.Reached && !o.shortest)
		if !passed {
			o.raise(statusFindings)
		}
		if o.output == "json" {
			stream.Add(report.GradeJSON(f, path, a, result, passed))
		} else {
			o.print(report.GradeText(path, a, result, passed, o.color))
		}
	}
	return nil
}

// readAnswer reads a file or, without a path, standard input.
func (o *grader) readAnswer(path string) ([]byte, error) {
	r := o.stdin
	if path != "" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		r = file
	}
	answer, err := io.ReadAll(io.LimitReader(r, format.MaxSize+1))
	if len(answer) > format.MaxSize {
		return nil, fmt.Errorf("the answer is larger than the limit of %d MiB", format.MaxSize>>20)
	}
	return answer, err
}
