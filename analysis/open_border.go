package analysis

import (
	"fmt"
	"slices"

	"mazels/format/maze"
)

func openBorder() Rule {
	return Rule{
		Name:     "open-border",
		Severity: Warning,
		Summary:  "An otherwise closed border has a gap that is not a door.",
		Doc: `A player could walk off the grid there. A gap is a door if the start or an exit
lies in it or, in a grid of blocks, right beside it. With ` + "`wrap`" + `, a gap that
leads to the opposite edge is a passage.

The fix closes the gap.`,
		needsGrid: true,
		run:       checkBorder,
	}
}

func checkBorder(p *pass) {
	if len(p.m.Gaps) == 0 {
		return
	}
	doors := map[maze.Cell]bool{}
	for _, e := range slices.Concat(p.m.Starts, p.m.Exits) {
		doors[e.Cell] = true
		if !p.m.Thin() {
			for _, side := range maze.Sides {
				doors[e.Step(side)] = true
			}
		}
	}
	crosses := func(place maze.Place) bool {
		return slices.ContainsFunc(maze.Sides[:], func(side maze.Side) bool {
			inGap := place.Side == maze.Whole || place.Side == side
			return inGap && !p.m.Contains(place.Step(side)) && p.m.Passes(place.Cell, side)
		})
	}
	for _, gap := range p.m.Gaps {
		if !slices.ContainsFunc(gap, func(place maze.Place) bool { return doors[place.Cell] || crosses(place) }) {
			p.report(Warning, func() Finding { return p.leak(gap) })
		}
	}
}

func (p *pass) leak(gap []maze.Place) Finding {
	first, last := gap[0], gap[len(gap)-1]
	var message string
	switch {
	case len(gap) > 1:
		message = fmt.Sprintf("the border is open from %s to %s", p.label(first.Cell), p.label(last.Cell))
	case p.m.Thin():
		message = fmt.Sprintf("the %s side of %s opens off the grid", first.Side, p.label(first.Cell))
	default:
		message = "the border is open at " + p.label(first.Cell)
	}
	if p.m.Movement.Wrap {
		message += ", but the opposite edge is closed"
	}
	return Finding{
		Span:    p.spanOf(gap...),
		Message: message + ", and no start or exit is there",
		fixes:   []maze.Fix{wallFix("Close the gap in the border", false, gap...)},
	}
}
