package ascii

import (
	"fmt"
	"slices"

	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// checkPreset reports where a level breaks the rules of its game.
func (g *builder) checkPreset() {
	p := g.Legend.Preset
	if p == nil {
		return
	}
	for _, rule := range p.Counts {
		if need, has := g.breach(rule); need != "" {
			span := g.Maze.Head
			if rule.Of == legend.Exit && len(g.Maze.Exits) > 1 {
				span = g.spanOf(g.Maze.Exits[1].Cell)
			}
			g.Maze.Problems.Addf(maze.TileCount, span, "a %s level needs %s, but this one has %s", p.Name, need, has)
		}
	}
	if p.Enclosed && !g.Maze.Movement.Wrap {
		g.checkEnclosure(p)
	}
}

// breach says what a rule asks for and what the level has, or nothing if they agree.
func (g *builder) breach(rule legend.Count) (need, has string) {
	switch n := g.count(rule.Of); {
	case rule.SameAs != "" && n != g.count(rule.SameAs):
		return fmt.Sprintf("one %s for each %s", rule.Of, rule.SameAs), fmt.Sprintf("%d for %d", n, g.count(rule.SameAs))
	case rule.One && n > 1:
		return "exactly one " + rule.Of, fmt.Sprint(n)
	case rule.SameAs == "" && n == 0:
		return "one " + rule.Of, "none"
	}
	return "", ""
}

func (g *builder) count(thing string) (n int) {
	switch thing {
	case legend.Player:
		return len(g.Maze.Starts)
	case legend.Exit:
		return len(g.Maze.Exits)
	}
	for _, kind := range g.Legend.Items {
		if kind.Name == thing {
			n += g.census.Sum(kind.Tiles)
		}
	}
	return n
}

// checkEnclosure reports the first opening in the outer wall that would pass
// for a door, or for no wall at all. Other gaps are leaks in any maze.
func (g *builder) checkEnclosure(p *legend.Preset) {
	m := &g.Maze
	candidates := slices.Concat(slices.DeleteFunc(slices.Clone(m.Gaps), func(gap []maze.Place) bool { return !g.holdsEndpoint(gap) })...)
	for i := 0; m.Gaps == nil && g.border.open > 0 && i < g.border.length; i++ {
		candidates = append(candidates, maze.Place{Cell: g.ringCell(i)})
	}
	for _, at := range candidates {
		isTrimmed := at.Col >= len(g.Cells.Row(at.Row)) // that is a ragged row
		if !m.Open.Has(at.Cell) || isTrimmed {
			continue
		}
		what := "a gap"
		if m.IsExit(at.Cell) {
			what = "its exit"
		} else if m.IsStart(at.Cell) {
			what = "its player"
		}
		m.Problems.Addf(maze.TileCount, g.spanOf(at.Cell), "a %s level needs a closed outer wall, but this one has %s there, at %s", p.Name, what, m.Coords.Label(at.Cell))
		return
	}
}

func (g *builder) spanOf(c maze.Cell) maze.Span {
	if span, ok := g.Maze.Source.Span(maze.Place{Cell: c}); ok {
		return span
	}
	return g.Maze.Head
}
