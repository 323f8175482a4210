package sheettest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// explain lists how a maze was read, and the reader's own messages.
func explain(m *maze.Maze) string {
	out := strings.Join(m.Reading, "\n") + "\n"
	if m.Doubt != "" {
		out += m.Doubt + "\n"
	}
	for _, e := range append(m.Starts[:len(m.Starts):len(m.Starts)], m.Exits...) {
		out += m.Coords.Label(e.Cell) + " is " + e.Origin + "\n"
	}
	for _, p := range m.Problems.Listed {
		out += p.Message + "\n"
	}
	return out
}

const (
	inDoubt = " (in doubt)"
	// No weight decides on these two.
	endsInDoubt     = " (ends in doubt)"
	oddTilesInDoubt = " (odd tiles in doubt)"
)

// Summary describes each maze in a line, after its name.
func Summary(f *format.File) string {
	if len(f.Mazes) == 0 {
		return "no maze\n"
	}
	var out strings.Builder
	for _, m := range f.Mazes {
		if m.Name != "" {
			fmt.Fprintf(&out, "%q ", m.Name)
		}
		out.WriteString(Describe(m))
		switch {
		case m.CloseCall:
			out.WriteString(inDoubt)
		case m.EndsInDoubt():
			out.WriteString(endsInDoubt)
		case m.Doubted == maze.DoubtedOddTiles:
			out.WriteString(oddTilesInDoubt)
		case m.Doubt != "":
			out.WriteString(inDoubt)
		}
		out.WriteString("\n")
	}
	return out.String()
}

// Describe gives a maze's format, size, endpoints ("?" if assumed), moves, items
// and findings ("?" if only a hint), as they are if its reading is right.
func Describe(m *maze.Maze) string {
	var out strings.Builder
	sure := *m
	sure.Doubt, sure.CloseCall = "", false
	fmt.Fprintf(&out, "%s %dx%d%s%s", m.Format, m.Rows, m.Cols, endpoints(m, "from", m.Starts), endpoints(m, "to", m.Exits))
	a := analysis.New(&sure)
	if path, err := a.Solve(); err == nil {
		fmt.Fprintf(&out, " in %d", len(path)-1)
	}
	if m.Path != nil {
		out.WriteString(" drawn")
	}
	for _, items := range m.Items {
		fmt.Fprintf(&out, " %s:%d", items.Name, items.Cells.Count())
	}
	for _, finding := range a.Check(context.Background(), nil) {
		if out.WriteString(" " + finding.Rule); finding.Severity == analysis.Hint {
			out.WriteString("?")
		}
	}
	return out.String()
}

func endpoints(m *maze.Maze, word string, list []maze.Endpoint) (text string) {
	for _, e := range list {
		pair := m.Coords.Pair(e.Cell)
		if text += fmt.Sprintf(" %s %d,%d", word, pair[0], pair[1]); e.Assumed {
			text += "?"
		}
	}
	return text
}

// lint lists each maze, and its findings with the text that they point at.
func lint(t *testing.T, f *format.File) string {
	if len(f.Mazes) == 0 {
		return "no maze\n"
	}
	var out strings.Builder
	index := lines.NewIndex(f.Text)
	for _, m := range f.Mazes {
		fmt.Fprintf(&out, "%s %q: %d rows, %d columns, %d open", m.Format, m.Name, m.Rows, m.Cols, m.Open.Count())
		for _, e := range m.Starts {
			out.WriteString(", from " + m.Coords.Label(e.Cell))
		}
		for _, e := range m.Exits {
			out.WriteString(", to " + m.Coords.Label(e.Cell))
		}
		out.WriteString("\n")
		for _, finding := range analysis.New(m).Check(t.Context(), nil) {
			fmt.Fprintf(&out, "  line %d %q: %s %s", index.Line(finding.Span.Start)+1,
				f.Text[finding.Span.Start:finding.Span.End], finding.Severity, finding.Rule)
			// The wording of the other findings is not the reader's.
			if slices.ContainsFunc(m.Problems.Listed, func(p maze.Problem) bool { return p.Message == finding.Message }) {
				out.WriteString(": " + finding.Message)
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}

// placeTexts lists the text of each place, and its own part of that if it has one.
func placeTexts(f *format.File, m *maze.Maze) string {
	var out strings.Builder
	for place, span := range m.Source.Places(m.Span) {
		own, _ := m.Source.Span(place)
		fmt.Fprintf(&out, "%s %s: %s", m.Coords.Label(place.Cell), place.Side, f.Text[span.Start:span.End])
		if own != span {
			fmt.Fprintf(&out, " at %s", f.Text[own.Start:own.End])
		}
		out.WriteString("\n")
	}
	return out.String()
}
