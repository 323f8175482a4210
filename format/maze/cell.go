package maze

import "fmt"

// A Cell is a position in a grid, counted from zero at the upper left.
// [Coords] turns it into the numbers that the file's author uses.
type Cell struct{ Row, Col int }

// A Side is one of a cell's four sides, and so also a direction to move in.
type Side uint8

// The sides. Whole stands for the cell itself.
const (
	Whole Side = iota
	Left
	Right
	Up
	Down
)

// Sides lists the four sides.
var Sides = [4]Side{Left, Right, Up, Down}

// Opposite returns the side that faces s.
func (s Side) Opposite() Side { return [...]Side{Whole, Right, Left, Down, Up}[s] }

func (s Side) String() string { return [...]string{"whole", "left", "right", "up", "down"}[s] }

// Step returns the neighbour on the given side, which may be off the grid.
func (c Cell) Step(s Side) Cell {
	switch s {
	case Left:
		c.Col--
	case Right:
		c.Col++
	case Up:
		c.Row--
	case Down:
		c.Row++
	case Whole:
	}
	return c
}

// Toward returns the side of c that faces o, or false if o is no neighbour.
func (c Cell) Toward(o Cell) (Side, bool) {
	for _, s := range Sides {
		if c.Step(s) == o {
			return s, true
		}
	}
	return Whole, false
}

// A Place is a whole cell or one of its sides. A wall is a whole cell in a
// block maze and a side in a thin-wall maze.
type Place struct {
	Cell
	Side Side
}

// Facing returns the same wall as the neighbour sees it.
func (p Place) Facing() Place { return Place{p.Step(p.Side), p.Side.Opposite()} }

// Coords converts between cells and the coordinates that a file uses.
type Coords struct {
	Origin      Cell // the row and column number of the upper-left cell
	ColumnFirst bool // pairs are (x, y)
	Brackets    bool // pairs are written [a, b]
}

// Pair returns the two numbers that name c, in the file's order.
func (k Coords) Pair(c Cell) [2]int {
	row, col := c.Row+k.Origin.Row, c.Col+k.Origin.Col
	if k.ColumnFirst {
		return [2]int{col, row}
	}
	return [2]int{row, col}
}

// Cell is the inverse of [Coords.Pair].
func (k Coords) Cell(pair [2]int) Cell {
	if k.ColumnFirst {
		pair[0], pair[1] = pair[1], pair[0]
	}
	return Cell{pair[0] - k.Origin.Row, pair[1] - k.Origin.Col}
}

// Label returns c as messages write it, such as "(2, 5)".
func (k Coords) Label(c Cell) string {
	pair := k.Pair(c)
	if k.Brackets {
		return fmt.Sprintf("[%d, %d]", pair[0], pair[1])
	}
	return fmt.Sprintf("(%d, %d)", pair[0], pair[1])
}
