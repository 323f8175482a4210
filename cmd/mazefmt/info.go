package main

import (
	"github.com/spf13/cobra"

	"mazels/internal/check"
	"mazels/internal/report"
)

func (a *app) infoCommand() *cobra.Command {
	var in inputs
	output := "text"
	cmd := &cobra.Command{
		Use:   "info [PATH...]",
		Short: "Show how each maze was read, and its figures",
		Run: func(cmd *cobra.Command, args []string) {
			in.takeOrHere(args, a.stdin)
			stream, render := report.NewText(a.console), func(f *check.File) []byte { return report.InfoText(f, a.color) }
			if output == "json" {
				stream, render = report.NewArray(a.console), report.InfoJSON
			}
			type described struct {
				rendered
				unread error
			}
			var summary report.Summary
			passed := each(cmd.Context(), a, &in, func(f *check.File) (described, error) {
				return described{rendered{text: render(f), summary: report.Summarize(f, nil)}, fileProblem(f)}, nil
			}, func(result described) {
				stream.Add(result.text)
				summary.Add(result.summary)
				if result.unread != nil {
					a.note(result.unread.Error())
				}
			})
			stream.Close()
			if summary.Mazes == 0 && a.status == 0 {
				a.note(summary.Nothing(passed))
			}
		},
	}
	addChoice(cmd, &output, "output", textOrJSON, "how to print the figures")
	in.addFlags(cmd, &a.selector)
	return cmd
}

// fileProblem returns why a file that should hold a maze has none, or nil.
func fileProblem(f *check.File) error {
	if len(f.Problems.Listed) == 0 {
		return nil
	}
	return problemError(f, "", f.Problems.Listed[0])
}
