package verify

import (
	"fmt"
	"slices"

	"mazels/compare"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/spell"
)

const drawing = "drawing"

// followCopy grades a copy of the maze. If the answer is not surely one, it
// returns false, with the result that holds should it be nothing else.
func (g grader) followCopy(copied *format.File) (r Result, sure bool) {
	twin := g.twinIn(copied.Mazes)
	if twin == nil {
		twin = g.twinIn(format.Parse("copy.maze", copied.Text, format.Options{}).Mazes) // in any other format
	}
	// Readers know few marks, and may be misled by the others.
	marks, overlaid := g.overlay(copied.Text)
	if twin != nil {
		r = g.followTwin(twin, copied.Text, overlaid)
	}
	if r.Reached {
		// If the overlay sees a wall changed that the reader does not, a wide mark has shifted a row.
		if !overlaid || marks.fault != "" || twin.Path == nil || covers(twin.Path.Cells, marks.cells) {
			return r, true
		}
	}
	if overlaid && (marks.fault != "" || marks.cells.Count() > 0 || twin == nil) {
		return g.followMarks(marks), true
	}
	return r, twin != nil && twin.Path != nil
}

// twinIn returns the maze that is likeliest to be the copy: of a pack, the one with the same number.
func (g grader) twinIn(mazes []*maze.Maze) *maze.Maze {
	switch i := g.maze.Number - 1; {
	case len(mazes) == 0:
		return nil
	case i >= 0 && i < len(mazes):
		return mazes[i]
	}
	return mazes[0]
}

func (g grader) followTwin(twin *maze.Maze, text []byte, overlaid bool) Result {
	m := g.maze
	if twin.Rows != m.Rows || twin.Cols != m.Cols {
		return g.refused(drawing, fmt.Sprintf("the copy is %d×%d, and the maze %d×%d", twin.Rows, twin.Cols, m.Rows, m.Cols))
	}
	d, _ := compare.Diff(m, twin) // mazes of one size are compared as they are
	switch {
	case !twin.Complete():
		return g.refused(drawing, "the copy can't be read in full; lint says why")
	case len(d.Opened)+len(d.Closed) > 0:
		return g.refused(drawing, changedWalls(m, d.Opened, d.Closed))
	case twin.Path == nil && !overlaid && isGrid(twin):
		return g.followMarks(marksIn(twin, text))
	case twin.Path == nil || len(twin.Path.Cells) == 0:
		return g.refused(drawing, noPath)
	}
	return g.followDrawn(twin.Path.Cells)
}

func (g grader) followDrawn(path []maze.Cell) Result {
	return g.followCells(drawing, len(path), func(i int) maze.Cell { return path[i] })
}

const noPath = "no path is drawn in the copy"

func changedWalls(m *maze.Maze, opened, closed []maze.Place) string {
	first, how := slices.Concat(opened, closed)[0], "is gone"
	if len(opened) == 0 {
		how = "is new"
	}
	where := "at " + m.Coords.Label(first.Cell)
	if first.Side != maze.Whole {
		where = fmt.Sprintf("on the %s side of %s", first.Side, m.Coords.Label(first.Cell))
	}
	reason := fmt.Sprintf("the copy's walls were changed: the wall %s %s", where, how)
	if others := len(opened) + len(closed) - 1; others > 0 {
		reason += ", and it differs in " + spell.Count(others, "other wall")
	}
	return reason
}
