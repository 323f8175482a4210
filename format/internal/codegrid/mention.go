package codegrid

import (
	"math"

	"mazels/format/maze"
)

// A source is the way in which a program gives a point. The surer ones come first.
type source uint8

const (
	named     source = iota // start = (1, 1)
	marked                  // maze[1][1] = 'S'
	argument                // solve(maze, 1, 1)
	byDefault               // def solve(maze, start=(1, 1))
	walker                  // x, y = 1, 1
	indexing                // a, b = 1, 1 beside maze[a][b]
	tested                  // if x == 8 and y == 8
)

// A mention is a point as far as it has been read: startX and startY each give a half.
type mention struct {
	span    maze.Span // of its name
	amounts [2]amount
	numbers [2]maze.Span // empty unless the amount is written as a whole number
	known   [2]bool
	labelling
	source
	scope   int
	isField bool // of an object, as in {x: 1, y: 1}
	// isStrayField says that nothing calls that object a start or an end, so it must hold the grid too.
	isStrayField bool
	// side is that of a square in pixels, as in Rect(32, 48, 16, 16), or 0.
	side float64
}

func (m *mention) isWhole() bool { return m.known[0] && m.known[1] }

// isOneStep finds (1, 0) and (0, -1), which are directions more often than cells.
func (m *mention) isOneStep() bool {
	return math.Abs(m.amounts[0].value)+math.Abs(m.amounts[1].value) == 1
}

// testsStep finds dx == 0 && dy == 1, with which a program tests a direction, or whether it is back at the start.
func (m *mention) testsStep() bool {
	isSmall := func(a amount) bool { return a.value == 0 || a.value == 1 }
	return m.source == tested && isSmall(m.amounts[0]) && isSmall(m.amounts[1])
}

// rowFirst returns the numbers in one order whatever their labels, if y is the row.
func (m *mention) rowFirst() [2]amount {
	if m.labelling == byXY {
		return [2]amount{m.amounts[1], m.amounts[0]}
	}
	return m.amounts
}

// isWritten reports whether both numbers are written out.
func (m *mention) isWritten() bool { return !m.numbers[0].Empty() && !m.numbers[1].Empty() }

// isComputed reports whether neither is, as in solve(x - 1, y - 1).
func (m *mention) isComputed() bool { return m.numbers == [2]maze.Span{} }

// squareTile returns the side of a square that stands on whole multiples of it, and so fills a tile. Otherwise it is 0.
func (m *mention) squareTile() float64 {
	if m.side == 0 || math.Mod(m.amounts[0].value, m.side) != 0 || math.Mod(m.amounts[1].value, m.side) != 0 {
		return 0
	}
	return m.side
}
