package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/report"
)

func (a *app) connectedCommand() *cobra.Command {
	var t target
	cmd := &cobra.Command{
		Use:   "connected FILE",
		Short: "Print whether all open cells of a maze are joined",
		Long:  "Print True if all open cells of a maze are joined. Otherwise print False and exit with 1.",
		RunE: a.onMaze(&t, func(_ *check.File, chosen *analysis.Analysis) error {
			switch {
			case !chosen.Known():
				_, whyNot := chosen.Solve()
				return whyNot
			case report.Connected(chosen):
				fmt.Fprintln(a.console, "True")
			default:
				fmt.Fprintln(a.console, "False")
				a.raise(statusFindings)
			}
			return nil
		}),
	}
	t.addFlags(cmd, &a.selector)
	return cmd
}
