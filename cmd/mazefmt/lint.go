package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/report"
)

type linter struct {
	*app
	inputs
	output            report.Output
	failOn            analysis.Severity
	selected          []string // nil for all rules
	hints, fix, watch bool
	strict, verbose   bool
}

func (a *app) lintCommand() *cobra.Command {
	o := linter{app: a}
	output, failOn := "text", "warning"
	cmd := &cobra.Command{
		Use:        "lint [PATH...]",
		Short:      "Report what is wrong with mazes",
		Long:       "Report what is wrong with the mazes in files and directories.\n\nWithout a PATH, lint reads piped input or else the working directory.",
		SuggestFor: []string{"check"},
		RunE: func(cmd *cobra.Command, args []string) error {
			o.takeOrHere(args, a.stdin)
			if err := o.prepare(output, failOn); err != nil {
				return err
			}
			if o.watch {
				return o.keepLinting(cmd.Context())
			}
			o.lint(cmd.Context())
			return nil
		},
	}
	addChoice(cmd, &output, "output", report.OutputNames(), "how to print findings")
	addChoice(cmd, &failOn, "fail-on", []string{"warning", "error"}, "the least severity that exits with 1")
	flags := cmd.Flags()
	flags.BoolVar(&o.hints, "hints", false, "report hints too")
	flags.BoolVar(&o.strict, "strict", false, "report as a warning whatever was left unchecked")
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "name whatever was skipped or left unchecked, and say why")
	addAction(cmd, "ignore", "turn off these `rules`, separated by commas", o.ignore)
	addAction(cmd, "select", "turn off all but these `rules`, separated by commas", o.selectRules)
	flags.BoolVar(&o.fix, "fix", false, "make the safe fixes, and report what is left")
	flags.BoolVar(&o.watch, "watch", false, "lint again whenever a file changes")
	complete(cmd, "ignore", ruleNames)
	complete(cmd, "select", ruleNames)
	o.addFlags(cmd, &a.selector)
	return cmd
}

func (o *linter) selectRules(list string) error {
	names, err := parseRules(list)
	if err == nil && len(names) == 0 {
		err = errors.New("name at least one rule")
	}
	o.selected = append(o.selected, names...)
	return err
}

func (o *linter) prepare(output, failOn string) (err error) {
	switch {
	case o.hasStdin && o.fix:
		return errStdinWrite
	case o.hasStdin && o.watch:
		return errors.New("standard input can't be watched; name files or directories")
	}
	for _, name := range ruleNames() {
		if o.selected == nil || slices.Contains(o.selected, name) {
			continue
		}
		if err := o.ignore(name); err != nil {
			return err
		}
	}
	if o.verbose {
		o.onPassed = func(path, why string) { o.note(report.Skipped(path, why)) }
	}
	if o.output, err = report.FindOutput(output); err != nil {
		return err
	}
	o.failOn, err = analysis.ParseSeverity(failOn)
	return err
}

// A rendered file is what a command prints for it, and what it adds to the summary.
type rendered struct {
	text    []byte
	notes   []string // for standard error
	summary report.Summary
}

func (o *linter) lint(ctx context.Context) {
	var summary report.Summary
	stream := o.output.Stream(o.console)
	passed := each(ctx, o.app, &o.inputs,
		func(f *check.File) (rendered, error) { return o.lintFile(ctx, f) },
		func(result rendered) {
			stream.Add(result.text)
			for _, note := range result.notes {
				o.note(note)
			}
			summary.Add(result.summary)
		})
	stream.Close()
	if o.flush() != nil {
		return
	}
	if summary.Reaches(o.failOn) {
		o.raise(statusFindings)
	}
	// After a failure, "no maze found" would only mislead.
	if summary.Files > 0 || o.status < statusFailure {
		o.note(summary.Line(passed))
	}
}

// lintFile gives the findings even if fixing fails.
func (o *linter) lintFile(ctx context.Context, f *check.File) (result rendered, err error) {
	original := f
	if o.fix {
		f, err = o.fixFile(ctx, f)
	}
	find := f.Findings
	if o.strict {
		find = f.StrictFindings
	}
	findings := slices.DeleteFunc(find(ctx), func(finding check.Finding) bool {
		return (finding.Severity == analysis.Hint && !o.hints) || slices.Contains(o.ignored, finding.Rule)
	})
	result = rendered{text: o.output.Render(f, findings, o.color), summary: report.Summarize(f, findings)}
	if o.verbose {
		result.notes = report.Omissions(f, findings)
	}
	if o.fix {
		result.summary.Fixable = 0
	}
	if f != original {
		result.summary.Fixed = 1
	}
	return result, err
}

// fixFile returns the file as it is on disk afterwards.
func (o *linter) fixFile(ctx context.Context, f *check.File) (*check.File, error) {
	edits, err := f.SafeFixes(ctx)
	if err == nil && len(edits) == 0 {
		return f, nil
	}
	var after []byte
	if err == nil {
		after, err = o.rewrite(f, edits)
	}
	if err != nil {
		return f, fmt.Errorf("not fixed: %w", err)
	}
	return check.Parse(f.Source, after, o.flags), nil
}
