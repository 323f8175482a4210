package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/spell"
)

func (s *server) hover(_ context.Context, v *view, params *protocol.HoverParams) (*protocol.Hover, error) {
	if help := s.settingHover(v.snapshot, params.Position); help != nil || !v.usable() {
		return help, nil
	}
	p, offset := &page{markdown: s.can.markdown}, v.offset(params.Position)
	if at, ok := v.PlaceAt(offset); ok {
		describePlace(p, v.analysisOf(at.Maze), at)
		return &protocol.Hover{Contents: p.content(), Range: new(v.rangeOf(at.Span))}, nil
	}
	if m, span := v.headAt(offset); m != nil {
		describeMaze(p, v.analysisOf(m))
		return &protocol.Hover{Contents: p.content(), Range: new(v.rangeOf(span))}, nil
	}
	return nil, nil
}

func describePlace(p *page, a *analysis.Analysis, at format.Location) {
	m, place := at.Maze, at.Place
	p.heading(m.Coords.Label(place.Cell), roles(m, place)...)
	if inDoubt(m) {
		describeDoubt(p, m)
		return
	}
	if !a.Known() {
		_, why := a.Solve()
		p.paragraph("No distances: " + why.Error())
		return
	}
	var facts []string
	var opening analysis.Opening
	// A drawn wall lies between two cells, but a written one belongs to its entry.
	if m.Open.Has(place.Cell) && (m.Notation != maze.Drawn || !m.IsWall(place)) {
		facts = cellFacts(a, place.Cell)
	}
	if change, err := toggled(m, place); err == nil && change.Open {
		opening = a.IfOpened(place)
		facts = append(facts, openingFacts(a, opening)...)
	}
	p.list(facts...)
	// A drawing may have no title to rest on, so its outer wall or else its first row stands for it.
	if m.Notation == maze.Drawn && (opening.Outer || (!m.Bordered && m.Head.Touches(at.Span))) {
		describeMaze(p, a)
	} else {
		p.paragraph(assumptions(m))
	}
}

// roles says what a place is.
func roles(m *maze.Maze, place maze.Place) []string {
	c := place.Cell
	switch {
	case !m.Contains(c):
		return []string{"off the grid of " + dimensions(m)}
	case place.Side != maze.Whole:
		return []string{describeSide(m, place)}
	}
	var roles []string
	add := func(is bool, role string) {
		if is {
			roles = append(roles, role)
		}
	}
	add(m.Outside.Has(c), "outside the maze")
	add(m.IsWall(place) && m.Thin(), "solid block")
	add(m.IsWall(place) && !m.Thin(), "wall")
	add(m.IsStart(c), "start")
	add(m.IsExit(c), "exit")
	for _, items := range m.Items {
		add(items.Cells.Has(c), items.Name)
	}
	for _, lock := range m.Locks {
		add(slices.Contains(lock.Doors, c), fmt.Sprintf("door that key %q opens", lock.Key))
		add(slices.Contains(lock.Keys, c), fmt.Sprintf("key to door %q", lock.Door))
	}
	if pads, ok := m.Movement.PadsAt(c); ok {
		roles = append(roles, fmt.Sprintf("teleport pad %q", pads.Tile))
	}
	if arrow, ok := m.Movement.ArrowAt(c); ok {
		roles = append(roles, "one-way tile, leading "+arrow.Side.String())
	}
	add(m.Movement.CostAt(c) != 1, "costs "+analysis.FormatCost(m.Movement.CostAt(c))+" to enter")
	return roles
}

func describeSide(m *maze.Maze, place maze.Place) string {
	state, facing := "open", place.Facing()
	if m.IsWall(place) {
		state = "wall"
	}
	neighbour := m.Coords.Label(facing.Cell)
	switch {
	case !m.Contains(facing.Cell):
		return fmt.Sprintf("%s: %s, on the border", place.Side, state)
	case m.Complete() && m.IsWall(place) != m.IsWall(facing):
		return fmt.Sprintf("%s: %s, but %s disagrees", place.Side, state, neighbour)
	}
	return fmt.Sprintf("%s: %s, toward %s", place.Side, state, neighbour)
}

func cellFacts(a *analysis.Analysis, c maze.Cell) (facts []string) {
	m := a.Maze
	start, hasStart := m.Start()
	switch from := a.FromStart(c); {
	case !hasStart:
		facts = append(facts, "no start is marked, so there is no distance from one")
	case !m.Open.Has(start.Cell):
		facts = append(facts, "unreachable: the start "+m.Coords.Label(start.Cell)+" is not an open cell")
	case from == analysis.Unreachable:
		facts = append(facts, "unreachable: "+a.WhyUnreachable(c))
	default:
		facts = append(facts, fromStart(a, c).describe("from start"))
	}
	if len(m.Exits) > 0 {
		facts = append(facts, toExit(a, c).describe("to exit"))
	}
	if a.OnShortestPath(c) {
		facts = append(facts, "on a shortest path")
	} else if a.FromStart(c).OK() && a.ToExit(c).OK() && a.Moves().OK() {
		facts = append(facts, "not on a shortest path, which takes "+solution(a).String())
	}
	if regions := a.Regions(); regions.Count() > 1 {
		if region, _ := regions.Of(c); region != regions.Main() {
			facts = append(facts, "in a cut-off region of "+spell.Count(regions.Size(region), "cell"))
		}
	}
	return facts
}

func openingFacts(a *analysis.Analysis, opening analysis.Opening) (facts []string) {
	if opening.Outer {
		facts = append(facts, "part of the outer wall")
	}
	hasEndpoints := len(a.Maze.Starts) > 0 && len(a.Maze.Exits) > 0
	switch before, after := solution(a), (way{opening.Moves, opening.Cost, a.Maze.Movement.Weighted()}); {
	case before.Distance == analysis.Unreachable && after.OK():
		facts = append(facts, "opening it would reach the exit in "+after.String())
	case before.OK() && after.OK() && after.cost < before.cost:
		facts = append(facts, "opening it would "+before.saving(after))
	case before.OK() && after.OK() && !opening.Outer && before.weighted:
		facts = append(facts, "opening it would not lower the cost")
	case before.OK() && after.OK() && !opening.Outer:
		facts = append(facts, "opening it would save no moves")
	case before.Distance == analysis.Unreachable && after.Distance == before.Distance && hasEndpoints && !opening.Outer:
		facts = append(facts, "opening it alone would not reach the exit")
	}
	if opening.Joined > 0 {
		facts = append(facts, "opening it would connect "+spell.Count(opening.Joined, "cut-off cell"))
	}
	return facts
}

// assumptions says what the distances rest on that the file does not state.
func assumptions(m *maze.Maze) string {
	var guesses []string
	if start, ok := m.Start(); ok && start.Assumed {
		guesses = append(guesses, "the start is "+start.Origin)
	}
	if len(m.Exits) > 0 && m.Exits[0].Assumed {
		guesses = append(guesses, "the exit is "+m.Exits[0].Origin)
	}
	var notes []string
	if guesses != nil {
		notes = append(notes, "Assuming "+spell.List(guesses)+"; set start or exit to override.")
	}
	if m.Doubt != "" {
		notes = append(notes, "Note: "+m.Doubt+".")
	}
	return strings.Join(notes, " ")
}
