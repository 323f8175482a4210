package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/selection"
)

// noVerdict are the rules which say that a maze could not be checked.
var noVerdict = []string{"ambiguous-reading", "missing-endpoint", "not-static", "syntax", "too-large"}

// StrictFindings is [File.Findings] with at least a warning for whatever was
// left unchecked. A rule that is turned off stays off.
func (f *File) StrictFindings(ctx context.Context) []Finding {
	all := f.Findings(ctx)
	for i, found := range all {
		isSpared := found.Rule == "missing-endpoint" && isBenchmarkMap(found.Maze)
		if slices.Contains(noVerdict, found.Rule) && !isSpared {
			all[i].Severity = max(found.Severity, analysis.Warning)
		}
	}
	warn := func(rule string, start int, message string) {
		severity, isSet := f.Source.Config.Severities[rule]
		if (isSet && severity == analysis.Off) || f.Source.Config.Ignores(f.Source.Abs, rule) {
			return
		}
		span := maze.Span{Start: start, End: lines.End(f.Text, start)}
		all = append(all, Finding{Finding: analysis.Finding{Rule: rule, Severity: analysis.Warning, Span: span, Message: message}})
	}
	for _, call := range f.CloseCalls {
		warn("ambiguous-reading", call.Span.Start, NearlyAMaze(call))
	}
	// Most files of a folder hold no maze, but whoever names one expects it to.
	if f.Source.Named && !f.Source.Excluded && len(f.Mazes)+len(f.Problems.Listed)+len(all) == 0 {
		warn("syntax", 0, "no maze found: "+f.WhySkipped())
	}
	return inOrder(all)
}

// isBenchmarkMap reports whether a maze is of a kind that never has endpoints, as MovingAI's are.
func isBenchmarkMap(m *maze.Maze) bool {
	return m.Decorated && !m.Thin() && len(m.Starts)+len(m.Exits)+len(m.Items) == 0
}

// WhySkipped says why a file without mazes has none.
func (f *File) WhySkipped() string {
	switch {
	case f.Source.Excluded:
		return selection.WhyExcluded
	case f.Truncated:
		return fmt.Sprintf("the file is larger than %d MiB, and its start shows no maze", format.MaxSize>>20)
	}
	return f.Skipped
}

// NearlyAMaze says what text that was skipped may be.
func NearlyAMaze(call format.CloseCall) string {
	reading, advice := "", "the setting format says that it is one"
	if i := slices.IndexFunc(call.Guess.Choices, func(c maze.Choice) bool { return len(c.Settings) > 0 }); i >= 0 {
		reading = " (" + call.Guess.Choices[i].Summary + ")"
		for _, s := range call.Guess.Choices[i].Settings {
			if s.Key == "facts" { // no format would find them
				advice = "the setting facts=" + strings.Join(s.Values, ",") + " reads it so"
			}
		}
	}
	return "this was not checked, but may be a maze" + reading + "; " + advice
}
