package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"mazels/format"
	"mazels/internal/check"
	"mazels/internal/report"
)

type formatter struct {
	*app
	inputs
	write, list, diff, check, sort bool
}

func (a *app) formatCommand() *cobra.Command {
	o := formatter{app: a}
	cmd := &cobra.Command{
		Use:   "mazefmt [flags] PATH...",
		Short: "Format, check, solve and draw maze files",
		Long: `Format, check, solve and draw maze files.

Without a command, mazefmt formats the mazes in files and directories and prints
the result. Only maze text changes. A PATH of - is standard input.

Exit status: 0 clean, 1 findings or differences, 2 failure.`,
		Example: `  mazefmt lint levels/       find what is wrong
  mazefmt -w levels/         format in place
  mazefmt solve maze.txt     print the shortest path`,
		Args: noMisspeltCommand,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !o.take(args, a.stdin) {
				cmd.SetOut(a.stderr)
				a.raise(statusFailure)
				return cmd.Help()
			}
			return o.run(cmd.Context())
		},
	}
	flags := cmd.Flags()
	flags.BoolVarP(&o.write, "write", "w", false, "write the result to the file")
	flags.BoolVarP(&o.list, "list", "l", false, "list the files whose formatting differs")
	flags.BoolVarP(&o.diff, "diff", "d", false, "print the differences")
	flags.BoolVar(&o.check, "check", false, "exit with 1 if a file differs or, with -w, differed")
	flags.BoolVar(&o.sort, "sort", false, "sort entries and facts")
	o.addFlags(cmd, &a.selector)
	return cmd
}

// formatted is the outcome for one file.
type formatted struct {
	summary       report.Summary
	differs       bool
	line          string
	diff, content []byte
}

func (o *formatter) prints() bool { return !o.write && !o.list && !o.diff && !o.check }

func (o *formatter) run(ctx context.Context) error {
	if o.write && o.hasStdin {
		return errStdinWrite
	}
	if o.sort {
		if err := o.flags.Set("sort", "true"); err != nil {
			return err
		}
	}
	var summary report.Summary
	passed := each(ctx, o.app, &o.inputs, o.formatFile, func(result formatted) {
		summary.Add(result.summary)
		if result.differs && o.check {
			o.raise(statusFindings)
		}
		if o.isTerminal || bool(o.color) {
			result.diff = report.ColorDiff(result.diff, o.color)
		}
		o.print([]byte(result.line))
		o.print(result.diff)
		o.printContent(result.content)
	})
	if o.prints() && !o.hasStdin && summary.Mazes == 0 && o.status == 0 {
		o.note(summary.Nothing(passed))
	}
	return nil
}

func (o *formatter) formatFile(f *check.File) (formatted, error) {
	result := formatted{summary: report.Summarize(f, nil)}
	edits, err := f.Format()
	if unreadable, ok := errors.AsType[*format.UnreadableError](err); ok {
		return result, problemError(f, "not formatted: ", unreadable.Problem)
	} else if err != nil {
		return result, err
	}
	if len(f.Mazes) == 0 {
		if f == o.fromStdin && o.prints() {
			err = o.echo(f)
		}
		return result, err
	}
	after, err := f.Rewrite(edits)
	if err != nil {
		return result, fmt.Errorf("not formatted: %w", err)
	}
	if o.prints() {
		result.content = bytes.Clone(after) // an unchanged file is still in the loader's buffer
	}
	if bytes.Equal(after, f.Data) {
		return result, nil
	}
	if o.write {
		if err := o.writer.Replace(f.Source.Path, f.Data, after); err != nil {
			return result, err
		}
	}
	result.differs, result.line = true, o.describeDifference(report.Escape(report.Name(f.Source.Path)))
	if o.diff {
		result.diff = report.Diff(f, edits)
	}
	return result, nil
}

func (o *formatter) describeDifference(name string) string {
	switch {
	case o.list:
		return name + "\n"
	case o.diff || !o.check:
		return ""
	case o.write:
		return name + ": reformatted\n"
	}
	return name + ": not formatted\n"
}

// echo passes standard input through, so that an editor's buffer survives a
// filter that has found no maze in it. Past the size limit, some is still unread.
func (o *formatter) echo(f *check.File) error {
	o.printContent(f.Data)
	if !f.Truncated {
		return nil
	}
	if _, err := io.Copy(o.console, o.stdin); o.flush() == nil {
		return err
	}
	return nil // the last flush reports it
}
