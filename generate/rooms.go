package generate

import (
	"math/bits"
	"math/rand/v2"

	"mazels/format/maze"
)

// dice draws from PCG alone, whose output is fixed by its definition, so that a
// seed gives the same maze on every platform and with every release of Go.
type dice struct{ rand.PCG }

// below returns a number from 0 to n-1, by Lemire's multiplication. Its bias is under 2⁻³⁶.
func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

// draw removes a random element from a list.
func (d *dice) draw(list *[]int32) int {
	all := *list
	i, last := d.below(len(all)), len(all)-1
	drawn := all[i]
	all[i], *list = all[last], all[:last]
	return int(drawn)
}

// A way is a direction. Opposite ways differ in the lowest bit.
type way uint8

const (
	left way = iota
	right
	up
	down
)

// ways is a set, with bit w for the way w.
type ways uint8

const allWays ways = 0b1111

// waysIn lists the members of each set.
var waysIn = func() (lists [allWays + 1][4]way) {
	for set := range lists {
		for i, rest := 0, uint(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			lists[set][i] = way(bits.TrailingZeros(rest))
		}
	}
	return lists
}()

func (set ways) count() int { return bits.OnesCount8(uint8(set)) }

func (d *dice) oneOf(set ways) way { return waysIn[set][d.below(set.count())] }

// A room's byte holds its open sides as [ways], two flags, and a way for the algorithm's own use.
const (
	inside    = 1 << 4 // it is not part of the margin
	untouched = 1 << 5 // no passage has reached it
	wayShift  = 6
)

// rooms is a thin-wall grid in the making. A margin around it spares the
// algorithms every test for the edge.
type rooms struct {
	*dice
	rows, cols int
	cells      []uint8
	step       [4]int // from a cell's index to its neighbour's
}

func newRooms(rows, cols int, d *dice) *rooms {
	stride := cols + 1
	r := &rooms{d, rows, cols, make([]uint8, (rows+2)*stride), [4]int{-1, 1, -stride, stride}}
	for i := range r.all {
		r.cells[i] = inside | untouched
	}
	return r
}

func (r *rooms) index(row, col int) int { return (row+1)*r.step[down] + col }

func (r *rooms) all(yield func(int) bool) {
	for row := range r.rows {
		for i := r.index(row, 0); i < r.index(row, r.cols); i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func (r *rooms) anyRoom() int { return r.index(r.below(r.rows), r.below(r.cols)) }

// toward returns the ways in which a neighbour of room i has a flag.
func (r *rooms) toward(i int, flag uint8) ways {
	c, stride := r.cells, r.step[down]
	set := uint(c[i-1]&flag)<<left | uint(c[i+1]&flag)<<right | uint(c[i-stride]&flag)<<up | uint(c[i+stride]&flag)<<down
	return ways(set >> bits.TrailingZeros8(flag))
}

func (r *rooms) openSides(i int) ways { return ways(r.cells[i]) & allWays }

// join opens a wall of room i, and returns the room behind it.
func (r *rooms) join(i int, w way) int {
	next := i + r.step[w&3]
	r.cells[i] = r.cells[i]&^untouched | 1<<w
	r.cells[next] = r.cells[next]&^untouched | 1<<(w^1)
	return next
}

func (r *rooms) remember(i int, w way) { r.cells[i] = r.cells[i]&(1<<wayShift-1) | uint8(w)<<wayShift }

func (r *rooms) remembered(i int) way { return way(r.cells[i] >> wayShift) }

// addLoops opens one more wall of a share of the dead ends.
func (r *rooms) addLoops(percent int) {
	var deadEnds []int32
	for i := range r.all {
		if r.openSides(i).count() == 1 {
			deadEnds = append(deadEnds, int32(i))
		}
	}
	for range (int64(len(deadEnds))*int64(percent) + 99) / 100 {
		i := r.draw(&deadEnds)
		if closed := r.toward(i, inside) &^ r.openSides(i); closed != 0 && r.openSides(i).count() == 1 {
			r.join(i, r.oneOf(closed))
		}
	}
}

// drawThin copies the rooms to a thin-wall grid of their own size.
func (r *rooms) drawThin(g *maze.Grid) {
	for row := range r.rows {
		for col := range r.cols {
			c, open := maze.Cell{Row: row, Col: col}, r.openSides(r.index(row, col))
			g.Open.Set(c, true)
			for w, side := range maze.Sides {
				g.Side(side).Set(c, open>>w&1 != 0)
			}
		}
	}
}

// drawBlocks copies the rooms to a block grid, and returns the cell of the last.
// A grid of even size has one line of wall twice, which changes no route:
//
//	######
//	#    #
//	#### #
//	#    #
//	######
func (r *rooms) drawBlocks(g *maze.Grid) (last maze.Cell) {
	rowAt, colAt := r.positions(r.rows, g.Rows), r.positions(r.cols, g.Cols)
	for row := range r.rows {
		through, below := g.Open.Row(rowAt[row]), g.Open.Row(rowAt[row]+1)
		for col, cell := range r.cells[r.index(row, 0):r.index(row, r.cols)] {
			at := colAt[col]
			through[at>>6] |= 1 << (at & 63)
			below[at>>6] |= uint64(cell>>down&1) << (at & 63)
			for at++; at < colAt[col+1]; at++ {
				through[at>>6] |= uint64(cell>>right&1) << (at & 63)
			}
		}
		for again := rowAt[row] + 2; again < rowAt[row+1]; again++ {
			copy(g.Open.Row(again), below)
		}
	}
	return maze.Cell{Row: rowAt[r.rows-1], Col: colAt[r.cols-1]}
}

// positions spreads count rooms over a line of blocks. It ends with the line's length.
func (r *rooms) positions(count, length int) []int {
	afterThickWall := count
	if length%2 == 0 && count > 1 {
		afterThickWall = 1 + r.below(count-1)
	}
	at := make([]int, count, count+1)
	for i := range at {
		if at[i] = 2*i + 1; i >= afterThickWall {
			at[i]++
		}
	}
	return append(at, length)
}
