package ascii

import (
	"slices"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// The traits in this file are those of tables, pictures and lettering.

// isTable reports whether solid rows divide the grid into like strips.
func (g *grid) isTable(e evidence) bool {
	m, strips := &g.Maze, 0
	for row, wasSolid := g.border.top, true; e.variety == 0 && row <= g.border.bottom; row++ {
		solid := g.isSolid(row)
		if wasSolid && !solid {
			strips++
		}
		wasSolid = solid
	}
	return strips > 1 && (g.unusual || e.unknown > 0 || len(m.Starts) == 0)
}

func (g *grid) isSolid(row int) bool {
	return nextWith(g.Maze.Open.Row(row), 0, g.Maze.Cols, true) == g.Maze.Cols
}

func (g *grid) isMostlyBlankRows() bool {
	blank := 0
	for row := 0; !g.shape.even && row < g.Maze.Rows; row++ {
		if len(g.Cells.Row(row)) == 0 {
			blank++
		}
	}
	return 3*blank >= g.Maze.Rows
}

// isRounded reports whether the outer wall leaves the rectangle by more than
// a lost corner or a row of the wrong length.
func (g *grid) isRounded() bool {
	if !g.hasOutside {
		return false
	}
	outside := 0
	for i := range g.border.length {
		if g.Maze.Outside.Has(g.ringCell(i)) {
			outside++
		}
	}
	return 8*outside > g.border.length
}

// dividedRows counts, up to a limit, the rows with a wall between two cells of
// floor. A banner has none.
func (g *grid) dividedRows(limit int) (count int) {
	for row := 0; row < g.Maze.Rows && count < limit; row++ {
		if g.isDivided(row) {
			count++
		}
	}
	return count
}

func (g *grid) isDivided(row int) bool {
	var walled, floored, divided bool // seen so far, in this order
	for _, tile := range g.Cells.Row(row)[:g.length(row)] {
		switch {
		case sheet.Has(g.Legend.Wall, tile):
			walled, divided = true, floored
		case !sheet.Has(g.Legend.Floor, tile):
		case divided:
			return true
		default:
			floored = walled || !g.shape.lidded
		}
	}
	return false
}

// lacksOnlyBottom reports whether a large enough grid has a top and two sides,
// as one has that is still being written.
func (g *grid) lacksOnlyBottom() bool {
	const least = 6
	b, open := &g.border, 0
	for row := b.top; row < b.bottom; row++ {
		if !g.Maze.IsWall(maze.Place{Cell: maze.Cell{Row: row}}) || !g.Maze.IsWall(maze.Place{Cell: maze.Cell{Row: row, Col: b.right}}) {
			open++
		}
	}
	return g.shape.lidded && b.bottom-b.top >= least && b.right >= least && open <= 2
}

// variety returns how often the walls differ from one row to the next, up to
// three. A border's top and bottom and other solid rows don't count, so a
// box, a ruled table and a list of bullets have none.
func (g *grid) variety() int {
	m, first, last := &g.Maze, g.border.top, g.border.bottom
	if g.shape.lidded {
		first, last = first+1, last-1
	}
	var before []uint64
	changes := 0
	for row := first; row <= last && changes < 3; row++ {
		words := m.Open.Row(row)
		if g.isSolid(row) {
			continue
		}
		if before != nil && !slices.Equal(before, words) {
			changes++
		}
		before = words
	}
	return changes
}

// hasInnerWallAtBorder tells a maze from a framed picture, which keeps its
// distance from the frame.
func (g *grid) hasInnerWallAtBorder() bool {
	b := &g.border
	isWall := func(row, col int) bool { return g.Maze.IsWall(maze.Place{Cell: maze.Cell{Row: row, Col: col}}) }
	walls, cells := 0, 0
	for row := b.top + 1; row < b.bottom; row++ {
		for col := 1; col < b.right; col++ {
			if row != b.top+1 && row != b.bottom-1 && col > 1 {
				col = b.right - 1
			}
			if cells++; isWall(row, col) {
				walls++
			}
		}
	}
	return walls > 0 && 3*walls < 2*cells
}

// isLettering reports whether blank columns cut through the grid, as they do
// between large letters.
func (g *grid) isLettering() bool {
	m := &g.Maze
	if !g.hasBlankFloor() || g.markers != sheet.NoPair {
		return false
	}
	walled := make([]uint64, len(m.Open.Row(0)))
	for row := range m.Rows {
		for i, open := range m.Open.Row(row) {
			if g.hasOutside {
				open |= m.Outside.Row(row)[i]
			}
			walled[i] |= ^open
		}
	}
	first := nextWith(walled, 0, m.Cols, true)
	return nextWith(walled, nextWith(walled, first, m.Cols, false), m.Cols, true) < m.Cols
}
