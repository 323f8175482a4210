package analysis

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// A board is a grid laid flat for one breadth-first search: a byte per cell,
// with solid cells all around, so that a step is an addition and needs no test
// for the edge.
type board struct {
	cells []uint8
	width int32
}

// The parts of a board's byte.
const (
	leavesLeft uint8 = 1 << iota
	leavesRight
	leavesUp
	leavesDown
	unvisited // open, and not yet reached
	isGoal
	arrivalShift = 6 // the top two bits index [maze.Sides]: the move that reached the cell

	leavesAnywhere = leavesLeft | leavesRight | leavesUp | leavesDown
)

func leaves(s maze.Side) uint8 { return leavesLeft << (s - maze.Left) }

// spread holds, for each byte, its eight bits as eight bytes of 0 or 1.
var spread = func() (table [256]uint64) {
	for b := range table {
		for bit := range 8 {
			table[b] |= uint64(b>>bit&1) << (8 * bit)
		}
	}
	return table
}()

func newBoard(g *maze.Grid) *board {
	// The slack lets rows be written eight cells at a time.
	const slack = 8
	b := &board{make([]uint8, (g.Rows+2)*(g.Cols+1)+slack), int32(g.Cols + 1)}
	if !g.Thin() {
		b.add(g, g.Open, unvisited|leavesAnywhere)
		return b
	}
	b.add(g, g.Open, unvisited)
	for i, side := range maze.Sides {
		b.add(g, g.Side(side), leavesLeft<<i)
	}
	return b
}

// add sets flags on the cells of a set.
func (b *board) add(g *maze.Grid, set maze.Bits, flags uint8) {
	for row := range g.Rows {
		words, out := set.Row(row), b.cells[b.index(maze.Cell{Row: row}):]
		for col := 0; col < g.Cols; col += 8 {
			word, bit := bitrow.Locate(col)
			eight := spread[uint8(words[word]>>bit)] * uint64(flags)
			binary.LittleEndian.PutUint64(out[col:], binary.LittleEndian.Uint64(out[col:])|eight)
		}
	}
}

// reverse turns each one-way passage around, for a search against the direction of travel.
func (b *board) reverse(g *maze.Grid) {
	for open := range oneWayPassages(g) {
		closed := open.Facing()
		b.cells[b.index(open.Cell)] &^= leaves(open.Side)
		b.cells[b.index(closed.Cell)] |= leaves(closed.Side)
	}
}

// passages returns, for each cell, the sides by which one can step to an open neighbour.
func (b *board) passages() []uint8 {
	cells, width, out := b.cells, int(b.width), make([]uint8, len(b.cells))
	for at := width; at < len(cells)-width; at++ {
		isOpen := cells[at] & unvisited >> 4
		out[at] = isOpen * (cells[at] & (cells[at-1]&unvisited>>4 | cells[at+1]&unvisited>>3 | cells[at-width]&unvisited>>2 | cells[at+width]&unvisited>>1))
	}
	return out
}

func (b *board) index(c maze.Cell) int32 { return int32(c.Row+1)*b.width + int32(c.Col) }

func (b *board) cell(index int32) maze.Cell {
	return maze.Cell{Row: int(index/b.width) - 1, Col: int(index % b.width)}
}

// flood searches outward from the sources, one distance at a time, until it
// meets a goal. It returns that goal and its distance. If moves is not nil, it
// receives each visited cell's distance plus one.
func (b *board) flood(sources []maze.Cell, moves []int32) (goal maze.Cell, distance Distance) {
	cells, width := b.cells, b.width
	steps := [4]int32{-1, 1, -width, width}
	var level, next []int32
	for _, c := range sources {
		cells[b.index(c)] &^= unvisited
		level = append(level, b.index(c))
	}
	for ; len(level) > 0; distance++ {
		for _, at := range level {
			here := cells[at]
			if here&isGoal != 0 {
				return b.cell(at), distance
			}
			if moves != nil {
				moves[at] = int32(distance) + 1
			}
			// Gathering the four answers without branching leaves one hard-to-predict jump per cell.
			ways := here & (cells[at-1]&unvisited>>4 | cells[at+1]&unvisited>>3 | cells[at-width]&unvisited>>2 | cells[at+width]&unvisited>>1)
			for ; ways != 0; ways &= ways - 1 {
				side := bits.TrailingZeros8(ways) & 3
				to := at + steps[side]
				cells[to] ^= unvisited | uint8(side)<<arrivalShift
				next = append(next, to)
			}
		}
		level, next = next, level[:0]
	}
	return goal, Unreachable
}

// trace returns the way by which flood reached c, which took that many moves.
func (b *board) trace(c maze.Cell, moves Distance) []maze.Cell {
	path := make([]maze.Cell, moves+1)
	for i := range slices.Backward(path) {
		path[i] = c
		c = c.Step(maze.Sides[b.cells[b.index(c)]>>arrivalShift].Opposite())
	}
	return path
}
