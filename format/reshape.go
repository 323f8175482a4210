package format

import (
	"errors"
	"fmt"

	"mazels/format/maze"
)

// Blocks returns m as a block maze. If a wall stands between two open cells,
// each cell (r, c) becomes (2r+1, 2c+1), and a one-way passage a plain one.
// Rules of movement are copied as they are, so they need not give the same paths.
// The result has no Source.
func Blocks(m *maze.Maze) (*maze.Maze, error) { return reshape(m, false) }

// Rooms undoes [Blocks]: it returns the thin-wall maze whose rooms are the
// cells (2r+1, 2c+1) of m. An endpoint in a gap of the border moves into the
// room behind it. A maze with thin walls is returned as it is. If m is
// not on that lattice, the error says where.
//
//	#####      +---+---+
//	#S  #      | S     |
//	### #  →   +---+   +
//	#E  #      | E     |
//	#####      +---+---+
func Rooms(m *maze.Maze) (*maze.Maze, error) {
	if hasThinWall(&m.Grid) {
		return m, nil
	}
	if err := checkLattice(m); err != nil {
		return nil, fmt.Errorf("the blocks can't become rooms: %w", err)
	}
	grid, err := maze.NewGrid(m.Rows/2, m.Cols/2, true)
	if err != nil {
		return nil, err
	}
	for c := range m.Open.All() {
		if isRoom(c) {
			room := maze.Cell{Row: c.Row / 2, Col: c.Col / 2}
			grid.Open.Set(room, true)
			for _, side := range maze.Sides {
				grid.Side(side).Set(room, m.Open.Has(c.Step(side)))
			}
		}
	}
	var between *maze.Cell
	rooms := onGrid(m, grid, func(c maze.Cell) maze.Cell {
		inside := maze.Cell{Row: min(max(c.Row, 1), m.Rows-2), Col: min(max(c.Col, 1), m.Cols-2)}
		if between == nil && (!isRoom(inside) || !m.Contains(c)) {
			between = &c
		}
		return maze.Cell{Row: inside.Row / 2, Col: inside.Col / 2}
	})
	if between != nil {
		return nil, fmt.Errorf("the blocks can't become rooms: what stands at %s is in no room", m.Coords.Label(*between))
	}
	return rooms, nil
}

func isRoom(c maze.Cell) bool { return c.Row%2 == 1 && c.Col%2 == 1 }

func checkLattice(m *maze.Maze) error {
	switch {
	case !m.Complete():
		return errors.New("the maze is not fully known; lint says why")
	case m.Movement.Weighted() || m.Movement.Wrap:
		return errors.New("its costs, diagonal moves or joined edges would mean something else")
	case m.Rows%2 == 0 || m.Cols%2 == 0 || min(m.Rows, m.Cols) < 3:
		return fmt.Errorf("that takes odd numbers of rows and columns, from 3 up, and the maze is %d×%d", m.Rows, m.Cols)
	}
	for c := range m.Open.All() {
		if c.Row%2 == 0 && c.Col%2 == 0 {
			return fmt.Errorf("%s is open, where walls would meet", m.Coords.Label(c))
		}
		for _, side := range maze.Sides {
			if next := c.Step(side); isRoom(next) && m.Contains(next) && !m.Open.Has(next) {
				return fmt.Errorf("the passage %s leads into the wall %s, where a room would be", m.Coords.Label(c), m.Coords.Label(next))
			}
		}
	}
	return nil
}

// reshape returns m as a thin-wall or a block maze. What lies outside m's
// outer wall becomes solid.
func reshape(m *maze.Maze, thin bool) (*maze.Maze, error) {
	place := func(c maze.Cell) maze.Cell { return c }
	if !thin && !hasThinWall(&m.Grid) {
		return onGrid(m, maze.Grid{Rows: m.Rows, Cols: m.Cols, Open: m.Open}, place), nil
	}
	rows, cols := m.Rows, m.Cols
	if !thin {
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
			case open:
				grid.Open.Set(place(c).Step(side), true)
			}
		}
	}
	return onGrid(m, grid, place), nil
}

// onGrid returns a maze with other walls, and all that stands in m at its new place.
func onGrid(m *maze.Maze, grid maze.Grid, place func(maze.Cell) maze.Cell) *maze.Maze {
	moveEndpoints := func(endpoints []maze.Endpoint) (moved []maze.Endpoint) {
		for _, e := range endpoints {
			moved = append(moved, maze.Endpoint{Cell: place(e.Cell), Assumed: e.Assumed})
		}
		return moved
	}
	moveCells := func(cells []maze.Cell) (moved []maze.Cell) {
		for _, c := range cells {
			moved = append(moved, place(c))
		}
		return moved
	}
	out := &maze.Maze{Grid: grid, Name: m.Name, Coords: m.Coords, Starts: moveEndpoints(m.Starts), Exits: moveEndpoints(m.Exits)}
	moveBits := func(cells *maze.Bits) {
		moved := maze.NewBits(grid.Rows, grid.Cols)
		for c := range cells.All() {
			moved.Set(place(c), true)
		}
		*cells = moved
	}
	for _, items := range m.Items {
		moveBits(&items.Cells)
		out.Items = append(out.Items, items)
	}
	v := &out.Movement
	v.Diagonal, v.Wrap, v.SpendKeys = m.Movement.Diagonal, m.Movement.Wrap, m.Movement.SpendKeys
	for _, pads := range m.Movement.Teleports {
		moveBits(&pads.Cells)
		v.Teleports = append(v.Teleports, pads)
	}
	for _, arrows := range m.Movement.Arrows {
		moveBits(&arrows.Cells)
		v.Arrows = append(v.Arrows, arrows)
	}
	for _, terrain := range m.Movement.Terrain {
		moveBits(&terrain.Cells)
		v.Terrain = append(v.Terrain, terrain)
	}
	for _, lock := range m.Locks {
		lock.Doors, lock.Keys = moveCells(lock.Doors), moveCells(lock.Keys)
		out.Locks = append(out.Locks, lock)
	}
	return out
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
	if !g.Thin() {
		return false
	}
	for c := range g.Open.All() {
		for _, side := range maze.Sides {
			if g.Side(side).Has(c) != g.Open.Has(c.Step(side)) {
				return true
			}
		}
	}
	return false
}
