package ascii

import (
	"slices"
	"unicode"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// isMaze weighs the evidence. The less the file's name and settings say, the
// more the grid must show: banners, tables, pictures and matrices are made of
// the same characters.
func (g *grid) isMaze(strangers string) bool {
	m, c := &g.Maze, &g.census
	if g.trust == sheet.Directed || g.Header.Keyed {
		return true
	}
	walls, unknown := c.Sum(g.Legend.Wall), c.Sum(strangers)
	open := m.Open.Count()
	if g.isText(unknown, open) {
		return false
	}
	if g.trust == sheet.Declared {
		return g.markers == sheet.UsualPair || (m.Rows > 1 && m.Cols > 1 && open > 0 && (walls > 0 || unknown == 0 && m.Cols > 2))
	}
	if m.Cols < 3 || open < 2 || walls < 2 || g.isMostlyBlankRows() {
		return false
	}
	if g.trust == sheet.Named || g.Header.Gives(m.Rows, g.shape.width) && g.Legend.Wall != "1" {
		return g.suitsItsName(strangers, unknown, open)
	}
	return 4*unknown <= open && g.speaksForItself(unknown)
}

// isText reports whether the grid has words, beyond a slip of the keyboard.
func (g *grid) isText(unknown, open int) bool {
	if unknown == 0 && g.markers != sheet.UnusualPair {
		return false
	}
	words := g.Cells.Words(&g.Legend, unicode.IsLetter)
	if g.markers == sheet.UnusualPair && unknown == 0 {
		start, exit := g.Maze.Starts[0].Cell, g.Maze.Exits[0].Cell
		_, adjacent := start.Toward(exit)
		return adjacent && g.variety() == 0
	}
	return words > 0 && (g.variety() == 0 || (3*words >= g.Maze.Rows-2 && 8*unknown > open))
}

func (g *grid) isMostlyBlankRows() bool {
	blank := 0
	for row := 0; !g.shape.even && row < g.Maze.Rows; row++ {
		if len(g.Cells.Row(row)) == 0 {
			blank++
		}
	}
	return 3*blank > g.Maze.Rows
}

// suitsItsName is the test for a file whose name speaks of a maze.
func (g *grid) suitsItsName(strangers string, unknown, open int) bool {
	m := &g.Maze
	weights := !slices.ContainsFunc([]byte(strangers), func(tile byte) bool { return tile < '0' || tile > '9' })
	switch {
	case g.markers == sheet.UsualPair && weights && !unicode.IsDigit(g.Cells.Rune(g.Legend.Wall[0])):
		return true
	case 2*unknown > open:
		return false
	case g.preset != nil || g.markers == sheet.UsualPair:
		return true
	case m.Rows < 3:
		return false
	case m.Bordered && g.hasOutside && !g.shape.rectangle || m.Bordered && g.hasOutside && !g.shape.lidded:
		// Large letters enclose a little space too.
		return len(m.Starts) > 0 || 5*open >= m.Rows*m.Cols
	case m.Bordered:
		return !g.unusual || g.variety() > 1
	}
	return 4*unknown <= open && g.variety() > 0 && (!g.unusual || g.markers != sheet.NoPair || unknown == 0) &&
		(g.shape.rectangle || g.hasBlankFloor()) && !g.isLettering()
}

// speaksForItself is the test for a grid that nothing else speaks for.
func (g *grid) speaksForItself(unknown int) bool {
	m := &g.Maze
	switch {
	case g.preset != nil:
		return m.Rows > 2 && (m.Bordered || len(m.Starts) > 0 && g.variety() > 0 && (g.shape.rectangle || g.preset.irregular))
	case g.markers == sheet.UsualPair && m.Bordered:
		return m.Rows > 2 && (unknown == 0 || g.variety() > 0)
	case g.markers == sheet.UsualPair:
		return len(m.Starts) <= 2 && unknown <= 1 && !g.unusual && g.variety() > 0 &&
			(g.hasBlankFloor() && m.Rows > 2 && g.variety() > 1 || !g.hasBlankFloor() && g.shape.rectangle)
	case !m.Bordered || m.Rows < 4 || g.variety() == 0:
		return false
	case g.markers == sheet.UnusualPair:
		return !g.unusual || g.variety() > 1 && g.isClosed()
	case g.unusual:
		return false
	case len(m.Starts) > 0 && !m.Starts[0].Assumed:
		return true
	}
	if g.variety() < 2 || g.hasOutside && 8*m.Outside.Count() > g.border.length {
		return false
	}
	return g.hasInnerWallAtBorder() && 4*g.border.open <= g.border.length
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
		if nextWith(words, 0, m.Cols, true) == m.Cols {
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
