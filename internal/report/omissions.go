package report

import (
	"mazels/analysis"
	"mazels/internal/check"
)

// Omissions returns a line for each thing in a file that a [Summary] only counts.
func Omissions(f *check.File, findings []check.Finding) []string {
	var notes []string
	if len(f.Mazes)+len(findings) == 0 {
		notes = append(notes, Skipped(Name(f.Source.Path), f.WhySkipped()))
	}
	for _, call := range f.CloseCalls {
		notes = append(notes, Place(f, call.Span)+": "+check.NearlyAMaze(call))
	}
	for _, a := range f.Analyses {
		title := Title(f, a.Maze) + ": "
		if why := whyUnchecked(a); why != "" {
			notes = append(notes, title+"not checked for an exit: "+why)
		}
		if a.InDoubt() {
			notes = append(notes, title+a.Maze.Doubt)
		}
		if a.Maze.CloseCall {
			notes = append(notes, title+nearlyNoMaze)
		}
	}
	return notes
}

// Skipped says that a file or a folder was not checked.
func Skipped(name, why string) string { return name + ": skipped: " + why }

// whyUnchecked is empty for a maze that can be checked for a way out.
func whyUnchecked(a *analysis.Analysis) string {
	switch m := a.Maze; {
	case !a.Known():
		return "it is not fully known"
	case len(m.Starts) == 0:
		return "it has no start"
	case len(m.Exits)+len(m.Items) == 0:
		return "it has no exit"
	}
	return ""
}
