package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"mazels/compare"
	"mazels/internal/check"
	"mazels/internal/report"
	"mazels/internal/spell"
)

type twinFinder struct {
	*app
	inputs
	output string
	within int
}

func (a *app) duplicatesCommand() *cobra.Command {
	o := twinFinder{app: a, output: "text"}
	cmd := &cobra.Command{
		Use:        "duplicates [PATH...]",
		Short:      "Group the mazes that are the same",
		Long:       "Group the mazes that are the same, also when turned, mirrored or in another\nformat. Exit with 1 if there are any.",
		SuggestFor: []string{"dupes", "dedupe"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if o.within < 0 {
				return usageError(cmd, "--within can't be negative")
			}
			o.takeOrHere(args, a.stdin)
			o.run(cmd.Context())
			return nil
		},
	}
	addChoice(cmd, &o.output, "output", textOrJSON, "how to print the groups")
	cmd.Flags().IntVar(&o.within, "within", 0, "allow `N` walls to differ")
	o.addFlags(cmd, &a.selector)
	return cmd
}

// shaped is what is kept of some files.
type shaped struct {
	shapes  []*compare.Shape
	names   []report.MazeName
	leftOut []string
	summary report.Summary
}

func shapesOf(f *check.File) (shaped, error) {
	result := shaped{summary: report.Summarize(f, nil)}
	if err := fileProblem(f); err != nil {
		result.leftOut = append(result.leftOut, err.Error())
	}
	for _, a := range f.Analyses {
		shape, err := compare.ShapeOf(a.Maze)
		if err = errors.Join(whyNoVerdict(a), err); err != nil {
			result.leftOut = append(result.leftOut, fmt.Sprintf("%s: not compared: %v", report.Title(f, a.Maze), err))
			continue
		}
		result.shapes, result.names = append(result.shapes, shape), append(result.names, report.NameOf(f, a.Maze))
	}
	return result, nil
}

func (o *twinFinder) run(ctx context.Context) {
	var all shaped
	passed := each(ctx, o.app, &o.inputs, shapesOf, func(result shaped) {
		all.shapes, all.names = append(all.shapes, result.shapes...), append(all.names, result.names...)
		all.leftOut = append(all.leftOut, result.leftOut...)
		all.summary.Add(result.summary)
	})
	stream := report.NewText(o.console)
	if o.output == "json" {
		stream = report.NewArray(o.console)
	}
	groups, twins := compare.Duplicates(all.shapes, o.within), 0
	for _, group := range groups {
		o.raise(statusFindings)
		if twins += len(group); o.output == "json" {
			stream.Add(report.TwinsJSON(group, all.names))
		} else {
			stream.Add(report.TwinsText(group, all.names, o.color))
		}
	}
	stream.Close()
	for _, note := range all.leftOut {
		o.note(note)
	}
	line := "no duplicates among " + spell.Count(len(all.shapes), "maze")
	if twins > 0 {
		line = fmt.Sprintf("%d of %d mazes have a twin, in %s", twins, len(all.shapes), spell.Count(len(groups), "group"))
	}
	if len(all.leftOut) > 0 {
		line += fmt.Sprintf("; %d not compared", len(all.leftOut))
	}
	if all.summary.Skipped > 0 {
		line += "; skipped " + spell.Count(all.summary.Skipped, "file") + " without a maze"
	}
	if all.summary.Mazes > 0 {
		o.note(line)
	} else if o.status == 0 {
		o.note(all.summary.Nothing(passed))
	}
}
