package lsp

import (
	"fmt"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/report"
	"mazels/internal/spell"
)

func title(m *maze.Maze) string {
	if name := strings.TrimSpace(m.Name); name != "" {
		return report.Escape(name)
	}
	return "Maze " + strconv.Itoa(m.Number)
}

func dimensions(m *maze.Maze) string {
	return spell.Count(m.Rows, "row") + " × " + spell.Count(m.Cols, "column")
}

// headline gives a maze's size, regions and moves in one line.
func headline(a *analysis.Analysis) string {
	m := a.Maze
	if !a.Known() {
		return "not fully known"
	}
	verdict := "exit unreachable"
	switch {
	case len(m.Starts) == 0 && len(m.Exits) == 0:
		verdict = "no start or exit"
	case len(m.Starts) == 0:
		verdict = "no start"
	case len(m.Exits) == 0:
		verdict = "no exit"
	case a.Moves().OK():
		verdict = moves(a.Moves())
	case a.Moves() == analysis.NotComputed:
		verdict = "exit reachable, moves not computed"
	}
	return fmt.Sprintf("%d×%d · %s · %s", m.Rows, m.Cols, spell.Count(a.Regions().Count(), "region"), verdict)
}

// describeMaze says how a maze was read and what is in it.
func describeMaze(p *page, a *analysis.Analysis) {
	m := a.Maze
	p.heading(title(m), headline(a))
	var facts []string
	for _, row := range report.InfoRows(a) {
		if label, text := row[0], row[1]; label == "" {
			facts[len(facts)-1] += "; " + text
		} else {
			facts = append(facts, label+": "+text)
		}
	}
	p.list(facts...)
	if drawing := distanceMap(a); drawing != "" {
		p.paragraph("Moves from the start:")
		p.drawing(drawing)
	}
}
