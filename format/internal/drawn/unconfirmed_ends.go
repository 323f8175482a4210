package drawn

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/ascii"
	"mazels/format/internal/infer"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// This file doubts the start and the exit that a program does not confirm.

// A claim is what a reading has for the start or the exit, beside what its program gives.
type claim struct {
	key       string // of the setting that decides
	endpoints []maze.Endpoint
	given     []infer.End
	chosen    *infer.End // the one of them that the reading takes, or nil
	isPlaced  bool       // by a setting
}

func (s *site) claims(m *maze.Maze) [2]claim {
	code, beside := &s.embedded.Code, s.outcome.Best.EndsBeside()
	return [2]claim{
		{"start", m.Starts, code.Starts, beside.Of[0], s.context.StartPlaced},
		{"exit", m.Exits, code.Exits, beside.Of[1], s.context.ExitPlaced},
	}
}

// askOfEnds finds the endpoints that a program may give in a way that was not read.
//
//	goal = Object('goal', 3, color.goal, False, [[1, 1]])
func (s *site) askOfEnds(m *maze.Maze) *question {
	code := &s.embedded.Code
	if len(m.Items) > 0 {
		return nil
	}
	hasBoth := len(m.Starts) > 0 && len(m.Exits) > 0
	var keys []string
	for _, c := range s.claims(m) {
		isAnyEdge := c.key == "exit" && code.EndsAtBorder
		isUnsupported := !isAnyEdge && c.isUnsupported() && !drawingShowsEnds(m)
		isUnconfirmed := (code.SeeksExit && (isUnsupported || c.isContradicted(m))) || (hasBoth && c.isLoosePosition(m))
		if isUnconfirmed && !c.isPlaced {
			keys = append(keys, c.key)
		}
	}
	if keys == nil {
		return nil
	}
	ends := strings.Join(keys, " and ")
	return &question{
		message: fmt.Sprintf("the program may have another %s than this reading; setting %s decides", ends, ends),
		about:   maze.DoubtedEnds, other: maze.Choice{Summary: "the program's own " + ends},
	}
}

// drawingShowsEnds reports whether the drawing leaves no question about its ends: they are the
// two doors of its outer wall, or an 'S' shows that the missing 'E' is a slip. Many programs mark only the exit.
func drawingShowsEnds(m *maze.Maze) bool {
	start, hasStart := m.Start()
	if !hasStart || len(m.Exits) == 0 {
		return hasStart && !start.Assumed
	}
	return start.Origin == sheet.GapOrigin && m.Exits[0].Origin == sheet.GapOrigin
}

// isUnsupported reports whether the end is lacking, or only a convention gives it.
func (c *claim) isUnsupported() bool {
	return len(c.endpoints) == 0 || slices.ContainsFunc(c.endpoints, ascii.IsConvention)
}

// isContradicted finds end = (4, 4), or a test for that cell, beside an 'E' on another. A
// solver's argument counts beside the first, which may be unused:
//
//	start = (0, 0)
//	solve(maze, (4, 1))
func (c *claim) isContradicted(m *maze.Maze) bool {
	first := slices.IndexFunc(c.given, func(end infer.End) bool { return end.Telling })
	argument := slices.IndexFunc(c.given, func(end infer.End) bool { return end.Telling && end.Tentative })
	return slices.ContainsFunc([]int{first, argument}, func(i int) bool { return i >= 0 && c.isElsewhere(c.given[i], m) })
}

// isLoosePosition reports whether the end is a mere position, and either in pixels,
// to which the program may add a margin, or one of several.
//
//	player_pos = [60, 60]
func (c *claim) isLoosePosition(m *maze.Maze) bool {
	if c.chosen == nil || c.chosen.Telling {
		return false
	}
	return c.chosen.InPixels || slices.ContainsFunc(c.given, func(end infer.End) bool { return c.isElsewhere(end, m) })
}

// isElsewhere reports whether the program gives another cell than the reading has. It gives
// (0, 0) to an end that it looks up later, and a cell between thin walls by its character.
func (c *claim) isElsewhere(end infer.End, m *maze.Maze) bool {
	isEndpoint := func(cell maze.Cell) bool {
		return slices.ContainsFunc(c.endpoints, func(e maze.Endpoint) bool { return e.Cell == cell })
	}
	cell := end.Cells[0]
	isPlaceholder := cell == maze.Cell{} && !m.Open.Has(cell)
	isSame := isEndpoint(cell) || (!end.OrderShown && isEndpoint(end.Cells[1]))
	return m.Contains(cell) && !isPlaceholder && !m.Thin() && !isSame
}
