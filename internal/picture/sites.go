package picture

import "mazels/format/maze"

// siteCount returns the numbers of rows and columns of sites.
func siteCount(m *maze.Maze) maze.Cell {
	if m.Rows == 0 || m.Cols == 0 {
		return maze.Cell{}
	}
	return siteOf(m, maze.Cell{Row: m.Rows, Col: m.Cols})
}

func siteOf(m *maze.Maze, c maze.Cell) maze.Cell {
	if m.Thin() {
		return maze.Cell{Row: 2*c.Row + 1, Col: 2*c.Col + 1}
	}
	return c
}

func siteOfPlace(m *maze.Maze, p maze.Place) maze.Cell {
	if m.Thin() {
		return siteOf(m, p.Cell).Step(p.Side)
	}
	return p.Cell
}

// cellsAround returns the upper-left and lower-right of the one, two or four
// cells that touch a site. They may be off the grid.
func cellsAround(m *maze.Maze, site maze.Cell) (first, last maze.Cell) {
	if !m.Thin() {
		return site, site
	}
	return maze.Cell{Row: (site.Row - 1) >> 1, Col: (site.Col - 1) >> 1}, maze.Cell{Row: site.Row >> 1, Col: site.Col >> 1}
}

// openCellAt returns an open cell that touches a site.
func openCellAt(m *maze.Maze, site maze.Cell) (maze.Cell, bool) {
	first, last := cellsAround(m, site)
	for _, c := range [...]maze.Cell{first, last, {Row: first.Row, Col: last.Col}, {Row: last.Row, Col: first.Col}} {
		if m.Open.Has(c) {
			return c, true
		}
	}
	return maze.Cell{}, false
}

func isWallSite(m *maze.Maze, site maze.Cell) bool {
	first, last := cellsAround(m, site)
	switch {
	case first == last:
		return m.IsWall(maze.Place{Cell: first})
	case first.Row == last.Row:
		return isWallBetween(m, first, maze.Right)
	case first.Col == last.Col:
		return isWallBetween(m, first, maze.Down)
	}
	// A post stands only where a wall meets it.
	return isWallBetween(m, first, maze.Right) || isWallBetween(m, first, maze.Down) ||
		isWallBetween(m, last, maze.Left) || isWallBetween(m, last, maze.Up)
}

// isWallBetween reports whether neither c nor its neighbour is open toward the other.
func isWallBetween(m *maze.Maze, c maze.Cell, s maze.Side) bool {
	inside := func(c maze.Cell) bool { return m.Contains(c) && !m.Outside.Has(c) }
	next := c.Step(s)
	leaves := m.Open.Has(c) && m.Side(s).Has(c)
	enters := m.Open.Has(next) && m.Side(s.Opposite()).Has(next)
	return !leaves && !enters && (inside(c) || inside(next))
}
