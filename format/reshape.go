package format

import "mazels/format/maze"

// reshape returns the walls and endpoints of m as a thin-wall or a block maze.
// What lies outside m's outer wall becomes solid.
func reshape(m *maze.Maze, thin bool) (*maze.Maze, error) {
	expand := !thin && hasThinWall(&m.Grid)
	rows, cols, place := m.Rows, m.Cols, func(c maze.Cell) maze.Cell { return c }
	if expand {
		rows, cols = 2*rows+1, 2*cols+1
		place = func(c maze.Cell) maze.Cell { return maze.Cell{Row: 2*c.Row + 1, Col: 2*c.Col + 1} }
	}
	grid, err := maze.NewGrid(rows, cols, thin)
	if err != nil {
		return nil, err
	}
	for c := range m.Open.All() {
		grid.Open.Set(place(c), true)
		for _, side := range maze.Sides {
			switch open := isOpenSide(&m.Grid, c, side); {
			case thin:
				grid.Side(side).Set(c, open)
			case expand:
				grid.Open.Set(place(c).Step(side), open)
			}
		}
	}
	move := func(endpoints []maze.Endpoint) (moved []maze.Endpoint) {
		for _, e := range endpoints {
			moved = append(moved, maze.Endpoint{Cell: place(e.Cell), Assumed: e.Assumed})
		}
		return moved
	}
	return &maze.Maze{Grid: grid, Name: m.Name, Starts: move(m.Starts), Exits: move(m.Exits)}, nil
}

// isOpenSide is CanMove, except that it keeps a thin-wall maze's doors in the border.
func isOpenSide(g *maze.Grid, c maze.Cell, side maze.Side) bool {
	if g.Thin() {
		return g.Side(side).Has(c)
	}
	return g.CanMove(c, side)
}

// hasThinWall reports whether some side is not what blocks alone would make it:
// a wall between open cells, or a door in the border.
func hasThinWall(g *maze.Grid) bool {
	for c := range g.Open.All() {
		for _, side := range maze.Sides {
			if isOpenSide(g, c, side) != g.Open.Has(c.Step(side)) {
				return true
			}
		}
	}
	return false
}
