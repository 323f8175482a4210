package main

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/expect"
	"mazels/internal/check"
	"mazels/internal/report"
)

type describer struct {
	*app
	inputs
	output string
	sortBy *expect.Expr
}

func (a *app) infoCommand() *cobra.Command {
	o := describer{app: a, output: "text"}
	cmd := &cobra.Command{
		Use:   "info [PATH...]",
		Short: "Show how each maze was read, and its figures",
		Run: func(cmd *cobra.Command, args []string) {
			o.takeOrHere(args, a.stdin)
			o.run(cmd.Context())
		},
	}
	addChoice(cmd, &o.output, "output", []string{"text", "json", "table", "csv"}, "how to print the figures")
	addAction(cmd, "sort-by", "order the mazes by this `expression`, from the least up", func(text string) (err error) {
		o.sortBy, err = expect.ParseNumber(text)
		return err
	})
	o.addFlags(cmd, &a.selector)
	return cmd
}

// An entry is what is printed for one maze: a text or a row.
type entry struct {
	text []byte
	row  report.Row
	rank float64
}

func (o *describer) isTable() bool { return o.output == "table" || o.output == "csv" }

func (o *describer) table() report.Table {
	return report.Table{CSV: o.output == "csv", SortedBy: o.sortBy}
}

func (o *describer) run(ctx context.Context) {
	stream := report.NewText(o.console)
	if o.output == "json" {
		stream = report.NewArray(o.console)
	}
	var (
		summary report.Summary
		held    []entry // until all can be ordered or aligned
	)
	passed := each(ctx, o.app, &o.inputs, o.describe, func(result described) {
		if o.sortBy != nil || o.isTable() {
			held = append(held, result.entries...)
		} else {
			for _, e := range result.entries {
				stream.Add(e.text)
			}
		}
		summary.Add(result.summary)
		for _, note := range result.notes {
			o.note(note)
		}
	})
	slices.SortStableFunc(held, func(a, b entry) int { return cmp.Compare(a.rank, b.rank) })
	rows := make([]report.Row, len(held))
	for i, e := range held {
		stream.Add(e.text)
		rows[i] = e.row
	}
	stream.Close()
	if o.isTable() {
		o.print(o.table().Render(rows, o.color))
	}
	if summary.Mazes == 0 && o.status == 0 {
		o.note(summary.Nothing(passed))
	}
}

// described is what info has to say of a file.
type described struct {
	entries []entry
	notes   []string
	summary report.Summary
}

func (o *describer) describe(f *check.File) (described, error) {
	result := described{summary: report.Summarize(f, nil)}
	if err := fileProblem(f); err != nil {
		result.notes = append(result.notes, err.Error())
	}
	for _, a := range f.Analyses {
		e, alone := entry{rank: o.rank(a)}, *f
		alone.Analyses = []*analysis.Analysis{a}
		switch {
		case o.isTable():
			// A row has no room for the doubt.
			if e.row = o.table().Row(f, a); a.Maze.Doubt != "" {
				result.notes = append(result.notes, report.Title(f, a.Maze)+": "+a.Maze.Doubt)
			}
		case o.output == "json":
			e.text = report.InfoJSON(&alone)
		default:
			e.text = report.InfoText(&alone, o.color)
		}
		result.entries = append(result.entries, e)
	}
	return result, nil
}

// rank puts the mazes for which the expression has no value last.
func (o *describer) rank(a *analysis.Analysis) float64 {
	if o.sortBy != nil {
		if value, err := o.sortBy.Eval(a.Value); err == nil {
			return value
		}
	}
	return math.Inf(1)
}

// fileProblem returns why a file that should hold a maze has none, or nil.
func fileProblem(f *check.File) error {
	if len(f.Problems.Listed) == 0 {
		return nil
	}
	return problemError(f, "", f.Problems.Listed[0])
}
