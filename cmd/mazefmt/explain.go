package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"mazels/analysis"
)

func ruleNames() []string {
	var names []string
	for _, rule := range analysis.Rules() {
		names = append(names, rule.Name)
	}
	return names
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "explain [RULE]",
		Short:             "Explain a rule, or list them all",
		SuggestFor:        []string{"rule", "rules"},
		ValidArgsFunction: completer(ruleNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch len(args) {
			case 0:
				for _, rule := range analysis.Rules() {
					fmt.Fprintf(a.console, "%-20s %-8s %s\n", rule.Name, rule.Severity, rule.Summary)
				}
				return nil
			case 1:
				rule, err := analysis.FindRule(args[0])
				if err == nil {
					fmt.Fprintf(a.console, "%s (%s)\n\n%s\n\n%s\n", rule.Name, rule.Severity, rule.Summary, rule.Doc)
				}
				return err
			}
			return usageError(cmd, "explain takes one rule")
		},
	}
}
