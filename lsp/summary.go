package lsp

import (
	"fmt"
	"slices"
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

// headline gives a maze's size, regions and verdict in one line.
func headline(a *analysis.Analysis) string {
	m := a.Maze
	switch {
	case m.TilesInDoubt():
		return dimensions(m) + " · reading in doubt"
	case m.EndsInDoubt():
		return dimensions(m) + " · start or exit in doubt"
	case m.CloseCall:
		return dimensions(m) + " · perhaps no maze"
	case !a.Known():
		return "not fully known"
	}
	parts := []string{dimensions(m), spell.Count(a.Regions().Count(), "region")}
	collects := len(m.Starts) > 0 && len(m.Items) > 0
	if len(m.Exits) > 0 || !collects {
		parts = append(parts, wayOut(a)+assumedEnds(m))
	}
	if collects {
		parts = append(parts, itemsReached(a))
	}
	return strings.Join(parts, " · ")
}

func wayOut(a *analysis.Analysis) string {
	switch m := a.Maze; {
	case len(m.Starts) == 0 && len(m.Exits) == 0:
		return "no start or exit"
	case len(m.Starts) == 0:
		return "no start"
	case len(m.Exits) == 0:
		return "no exit"
	case a.Moves().OK():
		return solution(a).String()
	case a.Moves() == analysis.NotComputed:
		if solvable, _ := a.Value("solvable"); solvable == 0 {
			return "way to the exit unknown"
		}
		return "exit reachable, moves not computed"
	}
	return "exit unreachable"
}

// assumedEnds qualifies a verdict that rests on endpoints which nothing marks.
func assumedEnds(m *maze.Maze) string {
	if len(m.Starts) == 0 || len(m.Exits) == 0 {
		return ""
	}
	var ends []string
	if m.Starts[0].Assumed {
		ends = append(ends, "start")
	}
	if slices.ContainsFunc(m.Exits, func(e maze.Endpoint) bool { return e.Assumed }) {
		ends = append(ends, "exit")
	}
	if ends == nil {
		return ""
	}
	return " (" + spell.List(ends) + " assumed)"
}

// itemsReached leaves out the settled items, without which a level is playable.
func itemsReached(a *analysis.Analysis) string {
	missed := 0
	for _, items := range a.Maze.Items {
		if items.Settled {
			continue
		}
		for c := range items.Cells.All() {
			switch a.FromStart(c) {
			case analysis.NotComputed:
				return "items not counted"
			case analysis.Unreachable:
				missed++
			}
		}
	}
	if missed > 0 {
		return spell.Count(missed, "item") + " unreachable"
	}
	return "all items reachable"
}

func describeDoubt(p *page, m *maze.Maze) {
	p.paragraph(fmt.Sprintf("No verdict until the reading is pinned: %s.", doubtAbout(m)))
}

// describeMaze says how a maze was read and what is in it.
func describeMaze(p *page, a *analysis.Analysis) {
	m := a.Maze
	p.heading(title(m), headline(a))
	if inDoubt(m) {
		describeDoubt(p, m)
		return
	}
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
		caption := "Moves from the start:"
		if m.Movement.Weighted() {
			caption = "Moves on the cheapest way from the start:"
		}
		p.paragraph(caption)
		p.drawing(drawing)
	}
}
