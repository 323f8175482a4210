package celldict

import (
	"fmt"
	"strings"

	"mazels/format/internal/foursides"
	"mazels/format/maze"
)

const (
	// Fewer mismatches than this are slips, whatever another order would make of them.
	manyMismatches = 3
	// Each order costs a pass over the grid, which one mistyped key can make huge.
	maxCellsPerEntry = 1 << 10
)

// judge reports whether the entries are a maze. If the order of their sides is
// not set and another fits far better, it reads them in that order.
func (d *Dict) judge(evidence Evidence, orderIsSet bool) bool {
	usual := foursides.Count(&d.maze.Grid, d.present, maze.Sides)
	order, better, found := maze.Sides, usual, false
	if !orderIsSet && usual.Mismatches >= manyMismatches && d.maze.Rows*d.maze.Cols/maxCellsPerEntry <= d.Len() {
		order, better, found = d.betterOrder(usual)
	}
	isOpenAllAround := usual.Gaps == usual.Border && usual.Gaps > 0
	switch {
	case d.labelled && evidence == Certain:
		return true
	case d.labelled && (found || isOpenAllAround):
		// Other programs use the same labels with other axes, or for walls.
		return false
	case !found:
		// The neighbours of one mistyped entry open into nothing, which is no reason to overlook a small maze.
		if problems := &d.maze.Problems; problems.Total(maze.Syntax) == 1 && d.Len() > 2 {
			usual.Mismatches = max(usual.Mismatches-len(maze.Sides), 0)
		}
		return evidence != None || usual.Convincing()
	case evidence == None && better.Passages <= manyMismatches:
		// One of 24 orders fits a tiny table by chance.
		return false
	}
	d.order = order
	d.fill()
	d.maze.Doubt = "read the sides as " + orderText(order, ", ") + "; set order if they are not"
	d.reordered = &reordering{usual.Mismatches, better.Mismatches}
	return true
}

// betterOrder looks for an order that ends the mismatches, but for a few slips.
func (d *Dict) betterOrder(usual foursides.Tally) (order [4]maze.Side, best foursides.Tally, found bool) {
	order, best = maze.Sides, usual
	for _, other := range allOrders() {
		if t := foursides.Count(&d.maze.Grid, d.present, other); t.Faults() < best.Faults() {
			order, best = other, t
		}
	}
	endsMostMismatches := 5*best.Mismatches <= usual.Mismatches
	return order, best, best.Convincing() && endsMostMismatches
}

// allOrders returns the 24 orders of the four sides.
func allOrders() (orders [][4]maze.Side) {
	for a := range 4 {
		for b := range 4 {
			for c := range 4 {
				if a != b && a != c && b != c {
					last := 0 + 1 + 2 + 3 - a - b - c
					orders = append(orders, [4]maze.Side{maze.Sides[a], maze.Sides[b], maze.Sides[c], maze.Sides[last]})
				}
			}
		}
	}
	return orders
}

// A reordering counts the mismatches in the usual order of the sides, and in the one that was taken.
type reordering struct{ before, after int }

func (d *Dict) reportOrder() {
	before, after := d.reordered.before, d.reordered.after
	d.maze.Problems.Add(maze.SideOrder, func() maze.Problem {
		left := "none do"
		if after > 0 {
			left = fmt.Sprintf("all but %d agree", after)
		}
		value := orderText(d.order, ",")
		problem := maze.Problem{Span: d.maze.Head, Message: fmt.Sprintf(
			"the sides were read in the order %s: as left, right, up, down, %d pairs of neighbours disagree, and this way %s; "+
				"set order=%s to confirm it", orderText(d.order, ", "), before, left, value)}
		if edits, err := d.Host.Direct("order", value); err == nil && d.Host.Writable() == nil {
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
