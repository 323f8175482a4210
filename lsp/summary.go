package lsp

import (
	"fmt"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/spell"
)

func title(m *maze.Maze) string {
	if name := strings.TrimSpace(m.Name); name != "" {
		return printable(name)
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
	facts := []string{strings.Join(append([]string{"read as " + m.Format}, m.Reading...), "; ")}
	if !a.Known() {
		_, why := a.Solve()
		p.list(append(facts, why.Error())...)
		return
	}
	facts = append(facts, dimensions(m)+", "+spell.Count(m.Open.Count(), "open cell"))
	facts = append(facts, endpointFacts(m, "start", m.Starts[:min(len(m.Starts), 1)])...)
	facts = append(facts, endpointFacts(m, "exit", m.Exits)...)
	p.list(append(facts, figureFacts(a)...)...)
	p.paragraph(assumptions(m))
	if drawing := distanceMap(a); drawing != "" {
		p.paragraph("Moves from the start:")
		p.drawing(drawing)
	}
}

func endpointFacts(m *maze.Maze, role string, endpoints []maze.Endpoint) (facts []string) {
	const listed = 4
	for _, e := range endpoints[:min(len(endpoints), listed)] {
		facts = append(facts, fmt.Sprintf("%s %s, from %s", role, m.Coords.Label(e.Cell), e.Origin))
	}
	if len(endpoints) > listed {
		facts = append(facts, spell.Count(len(endpoints)-listed, "more "+role))
	}
	return facts
}

func figureFacts(a *analysis.Analysis) []string {
	f := a.Figures()
	shape := spell.Count(f.DeadEnds, "dead end") + ", " + spell.Count(f.Junctions, "junction") + ", " + spell.Count(f.Loops, "loop")
	if f.Perfect {
		shape += ": a perfect maze"
	}
	facts := []string{shape}
	if a.Moves().OK() {
		facts = append(facts, spell.Count(f.Turns, "turn")+" on the shortest path")
	}
	if f.FarthestMoves.OK() {
		facts = append(facts, fmt.Sprintf("farthest cell %s, %s away", a.Maze.Coords.Label(f.Farthest), moves(f.FarthestMoves)))
	}
	return facts
}
