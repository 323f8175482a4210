package ascii

import (
	"bytes"
	"fmt"

	"mazels/format/internal/grid"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// Print writes a block maze as a grid of '#'. With explicit it leaves nothing
// to be guessed: a directive and a size header go above it, and floor is '.'.
func Print(m *maze.Maze, explicit bool) []byte {
	floor := byte(grid.Blank)
	if explicit || !hasClosedSides(m) {
		floor = '.'
	}
	markers, out := sheet.PrintEndpoints(m)
	if explicit {
		out = fmt.Appendf(out, "; mazefmt: format=ascii wall=# floor=.\n%d %d\n", m.Rows, m.Cols)
	}
	top := len(out)
	for row := range m.Rows {
		out = append(append(out, bytes.Repeat([]byte{'#'}, m.Cols)...), '\n')
		for col := range m.Cols {
			if m.Open.Has(maze.Cell{Row: row, Col: col}) {
				out[top+row*(m.Cols+1)+col] = floor
			}
		}
	}
	for c, marker := range markers {
		out[top+c.Row*(m.Cols+1)+c.Col] = marker
	}
	return out
}

// hasClosedSides reports whether the left and right edges are mostly wall. If
// not, a floor of spaces would look like an indent, or be trimmed away.
func hasClosedSides(m *maze.Maze) bool {
	open := 0
	for row := range m.Rows {
		for _, col := range [2]int{0, m.Cols - 1} {
			if m.Open.Has(maze.Cell{Row: row, Col: col}) {
				open++
			}
		}
	}
	return open <= 2 && 2*open < m.Rows
}
