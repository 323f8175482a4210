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

// askOfEnds finds the endpoints that a program may give in a way that was not read.
//
//	goal = Object('goal', 3, color.goal, False, [[1, 1]])
func (s *site) askOfEnds(m *maze.Maze) *question {
	code := &s.embedded.Code
	if !code.SeeksExit || len(m.Items) > 0 {
		return nil
	}
	starts, exits := code.Starts, code.Exits
	if s.context.StartPlaced {
		starts = nil
	}
	if s.context.ExitPlaced {
		exits = nil
	}
	start, hasStart := m.Start()
	guessesStart := ascii.IsConvention(start) && start.Cell != maze.Cell{} // [0, 0] nearly always holds
	lacksExit, guessesExit := len(m.Exits) == 0 && !code.EndsAtBorder, slices.ContainsFunc(m.Exits, ascii.IsConvention)
	mayBeUnsure := !drawingShowsEnds(m)
	isStartUnsure := mayBeUnsure && (!hasStart || guessesStart || namesOtherCell(starts, m, m.IsStart))
	isExitUnsure := mayBeUnsure && (lacksExit || guessesExit || namesOtherCell(exits, m, m.IsExit))
	var keys []string
	if isStartUnsure || isNamedElsewhere(starts, m, m.IsStart) {
		keys = append(keys, "start")
	}
	if isExitUnsure || isNamedElsewhere(exits, m, m.IsExit) {
		keys = append(keys, "exit")
	}
	if keys == nil {
		return nil
	}
	ends := strings.Join(keys, " and ")
	return &question{
		message: fmt.Sprintf("the program may have its own %s, which this reading lacks; setting %s decides", ends, ends),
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

// isNamedElsewhere finds end = (4, 4), or a test for that cell, beside an 'E' on another. Programs give (0, 0) to an end that they look up later.
func isNamedElsewhere(ends []infer.End, m *maze.Maze, isEnd func(maze.Cell) bool) bool {
	if len(ends) == 0 || !ends[0].Telling || m.Thin() {
		return false
	}
	cells := ends[0].Cells
	return m.Contains(cells[0]) && cells[0] != maze.Cell{} && !isEnd(cells[0]) && !isEnd(cells[1])
}

// namesOtherCell reports whether the program names open cells for an end, and the maze has that
// end elsewhere. A solver's argument counts beside the first, which may be only a default:
//
//	def solve(maze, start=(0, 0)): ...
//	solve(maze, (4, 1))
func namesOtherCell(ends []infer.End, m *maze.Maze, isEnd func(maze.Cell) bool) bool {
	isOther := func(first int) bool {
		if first < 0 {
			return false
		}
		end := ends[first]
		return m.Open.Has(end.Cells[0]) && !isEnd(end.Cells[0]) && (end.OrderShown || !isEnd(end.Cells[1]))
	}
	return isOther(slices.IndexFunc(ends, func(end infer.End) bool { return end.Telling })) ||
		isOther(slices.IndexFunc(ends, func(end infer.End) bool { return end.Telling && end.Tentative }))
}
