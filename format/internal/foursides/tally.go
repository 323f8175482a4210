package foursides

import (
	"math/bits"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// A Tally says how much a table of sides looks like a maze.
type Tally struct {
	Passages, Mismatches int // pairs of neighbours open from both sides, and from one
	Border, Gaps         int // sides that face off the grid, and the open ones among them
}

// Faults returns the number of sides that would be reported.
func (t Tally) Faults() int { return t.Mismatches + t.Gaps }

// Convincing asks for passages and not for agreement, since in a table that is
// mostly closed nearly all sides agree.
func (t Tally) Convincing() bool {
	hasCorridors := t.Passages > 0 && t.Passages >= 2*t.Mismatches
	isEnclosed := 3*t.Gaps <= t.Border
	return hasCorridors && isEnclosed
}

// Count takes the tally as if what the grid holds for maze.Sides[i] were the side as[i].
func Count(g *maze.Grid, present maze.Bits, as [4]maze.Side) (t Tally) {
	var planes [maze.Down + 1]maze.Bits
	for i, side := range as {
		planes[side] = g.Side(maze.Sides[i])
	}
	count := func(a, b uint64) {
		t.Passages += bits.OnesCount64(a & b)
		t.Mismatches += bits.OnesCount64(a ^ b)
	}
	lastWord, lastBit := bitrow.Locate(g.Cols - 1)
	for row := range g.Rows {
		left, right := planes[maze.Left].Row(row), planes[maze.Right].Row(row)
		for i, word := range right {
			if i == lastWord {
				word &^= 1 << lastBit // that side faces off the grid
			}
			count(word, bitrow.RightOf(left, i))
			if row > 0 {
				count(planes[maze.Down].Row(row - 1)[i], planes[maze.Up].Row(row)[i])
			}
		}
	}
	border(g, func(maze.Side) maze.Bits { return present }, func(maze.Place) { t.Border++ })
	border(g, func(side maze.Side) maze.Bits { return planes[side] }, func(maze.Place) { t.Gaps++ })
	return t
}
