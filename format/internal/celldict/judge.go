package celldict

import (
	"fmt"
	"math/bits"
	"strings"

	"mazels/format/maze"
)

// Fewer mismatches than this are slips, whatever another order would make of them.
const manyMismatches = 3

// A tally says how much a table of booleans looks like a maze.
type tally struct {
	passages, mismatches int // pairs of neighbours open from both sides, and from one
	border, gaps         int // sides that face off the grid, and the open ones among them
}

func (t tally) faults() int { return t.mismatches + t.gaps }

// convincing asks for passages and not for agreement, since in a table that is
// mostly zeros nearly all sides agree.
func (t tally) convincing() bool {
	return t.passages > 0 && t.passages >= 2*t.mismatches && 3*t.gaps <= t.border
}

// judge reports whether the entries are a maze. If the order of their sides is
// not set and another fits far better, it reads them in that order.
func (d *Dict) judge(evidence Evidence, orderIsSet bool) bool {
	usual := d.tally(maze.Sides)
	order, better, found := maze.Sides, usual, false
	if !orderIsSet && usual.mismatches >= manyMismatches {
		order, better, found = d.betterOrder(usual)
	}
	switch {
	case d.labelled && evidence == Declared:
		return true
	case d.labelled && (found || (usual.gaps == usual.border && usual.gaps > 0)):
		// Other programs use the same labels with other axes, or for walls.
		return false
	case !found:
		return evidence != None || usual.convincing()
	case evidence == None && better.passages <= manyMismatches:
		// One of 24 orders fits a tiny table by chance.
		return false
	}
	d.order = order
	d.fill()
	d.maze.Doubt = "read the sides as " + orderText(order, ", ") + "; set order if they are not"
	d.reportOrder(usual.mismatches, better.mismatches)
	return true
}

// tally counts as if what the grid holds for maze.Sides[i] were the side as[i].
func (d *Dict) tally(as [4]maze.Side) (t tally) {
	g := &d.maze.Grid
	var planes [maze.Down + 1]maze.Bits
	for i, side := range as {
		planes[side] = g.Side(maze.Sides[i])
	}
	count := func(a, b uint64) {
		t.passages += bits.OnesCount64(a & b)
		t.mismatches += bits.OnesCount64(a ^ b)
	}
	for row := range g.Rows {
		left, right := planes[maze.Left].Row(row), planes[maze.Right].Row(row)
		for i, word := range right {
			if i == len(right)-1 {
				word &^= 1 << ((g.Cols - 1) & 63)
			}
			count(word, fromRight(left, i))
			if row > 0 {
				count(planes[maze.Down].Row(row - 1)[i], planes[maze.Up].Row(row)[i])
			}
		}
	}
	border(g, func(p maze.Place) {
		if d.present.Has(p.Cell) {
			t.border++
		}
		if planes[p.Side].Has(p.Cell) {
			t.gaps++
		}
	})
	return t
}

// betterOrder looks for an order that ends the mismatches, but for a few slips.
func (d *Dict) betterOrder(usual tally) (order [4]maze.Side, best tally, found bool) {
	order, best = maze.Sides, usual
	for digits := range 4 * 4 * 4 * 4 {
		var other [4]maze.Side
		used := 0
		for i := range other {
			digit := digits >> (6 - 2*i) & 3
			other[i], used = maze.Sides[digit], used|1<<digit
		}
		if used != 0b1111 {
			continue
		}
		if t := d.tally(other); t.faults() < best.faults() {
			order, best = other, t
		}
	}
	return order, best, best.convincing() && 5*best.mismatches <= usual.mismatches
}

func (d *Dict) reportOrder(before, after int) {
	d.maze.Problems.Add(maze.SideOrder, func() maze.Problem {
		left := "none do"
		if after > 0 {
			left = fmt.Sprintf("all but %d agree", after)
		}
		value := orderText(d.order, ",")
		problem := maze.Problem{Span: d.maze.Head, Message: fmt.Sprintf(
			"the sides were read in the order %s: as left, right, up, down, %d pairs of neighbours disagree, and this way %s; "+
				"set order=%s to confirm it", orderText(d.order, ", "), before, left, value)}
		if edits, err := d.Host.Direct("order", value); err == nil {
			problem.Fixes = []maze.Fix{{Title: "Add the directive order=" + value, Edits: edits}}
		}
		return problem
	})
}

func orderText(order [4]maze.Side, separator string) string {
	var names [4]string
	for i, side := range order {
		names[i] = side.String()
	}
	return strings.Join(names[:], separator)
}
