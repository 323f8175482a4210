package analysis

import (
	"math/bits"
	"slices"

	"mazels/format/maze"
)

func stuckBox() Rule {
	return Rule{
		Name:     "stuck-box",
		Severity: Error,
		Summary:  "No pushes can bring a Sokoban box to a target.",
		Doc: `The box is in a corner, along a wall without a target, or where the player can't
get behind it. Each box that the player can reach and that is not on a target is
tried alone, with the other boxes gone. So a level without this finding may
still have no solution. The rule is silent under ` + "`teleports`, `diagonal` and `wrap`" + `.`,
		needsGrid:      true,
		saysUnsolvable: true,
		run: func(p *pass) {
			for _, box := range p.stuckBoxes() {
				p.report(Error, func() Finding {
					return Finding{
						Span:    p.spanOf(maze.Place{Cell: box}),
						Message: "no pushes can bring the box at " + p.label(box) + " to a target, even with the other boxes gone",
					}
				})
			}
		},
	}
}

func (a *Analysis) stuckBoxes() []maze.Cell {
	return a.stuck.get(func() (stuck []maze.Cell) {
		m := a.Maze
		start, ok := a.start()
		isLoose := func(items maze.Items) bool { return items.Role == maze.Box && !items.Settled }
		pushesArePlain := !m.Thin() && len(m.Movement.Teleports) == 0 && !m.Movement.Diagonal && !m.Movement.Wrap
		if !ok || !pushesArePlain || !slices.ContainsFunc(m.Items, isLoose) {
			return nil
		}
		w := newWarehouse(m, start)
		for _, items := range m.Items {
			if items.Role == maze.Target {
				for target := range items.Cells.All() {
					w.pullFrom(w.index(target))
				}
			}
		}
		for _, items := range m.Items {
			for box := range items.Cells.All() {
				if isLoose(items) && w.isStuck(w.index(box)) {
					stuck = append(stuck, box)
				}
			}
		}
		return stuck
	})
}

// A warehouse is the floor that the player can reach, with one box on it.
//
// The player can walk around the box from one side to another just if the two
// passages lie in one biconnected component of the floor. Here the box bars the
// only way between its left and its right, so it can't be pushed left:
//
//	#######
//	#.@$  #
//	#######
type warehouse struct {
	*board
	offsets [4]int32
	floor   []floorCell
	stack   []int32
}

type floorCell struct {
	order, low int32 // as Hopcroft and Tarjan have them; the order is zero if the player can't get here
	parent     int32
	component  int32 // of the passage from the parent
	tried      uint8 // how many sides the depth-first search has tried
	good       uint8 // the sides from which the player could bring a box here to a target
}

func newWarehouse(m *maze.Maze, start maze.Cell) *warehouse {
	b := newBoard(&m.Grid)
	w := &warehouse{board: b, offsets: [4]int32{-1, 1, -b.width, b.width}, floor: make([]floorCell, len(b.cells))}
	floor, at := w.floor, b.index(start)
	visited := append(make([]int32, 0, m.Open.Count()), at)
	for floor[at].order, floor[at].low = 1, 1; at != 0; {
		here := &floor[at]
		if int(here.tried) == len(w.offsets) {
			floor[here.parent].low, at = min(floor[here.parent].low, here.low), here.parent
			continue
		}
		next := at + w.offsets[here.tried]
		here.tried++
		if floor[next].order != 0 {
			here.low = min(here.low, floor[next].order)
		} else if b.cells[next]&unvisited != 0 {
			visited = append(visited, next)
			floor[next], at = floorCell{order: int32(len(visited)), low: int32(len(visited)), parent: at}, next
		}
	}
	for _, at := range visited[1:] {
		here, parent := &floor[at], &floor[floor[at].parent]
		if here.component = parent.component; here.low >= parent.order {
			here.component = at
		}
	}
	w.stack = visited[:0]
	return w
}

// sidesIn returns the sides of a cell whose passages lie in a component.
func (w *warehouse) sidesIn(at, component int32) (sides uint8) {
	for side := range w.offsets {
		if w.floor[at+w.offsets[side]].order != 0 && w.componentOf(at, side) == component {
			sides |= 1 << side
		}
	}
	return sides
}

// componentOf returns the component of a passage, which is that of its deeper end.
func (w *warehouse) componentOf(at int32, side int) int32 {
	here, next := &w.floor[at], &w.floor[at+w.offsets[side]]
	if next.order > here.order {
		return next.component
	}
	return here.component
}

// pullFrom plays backward: it pulls a box from a target to wherever it can go.
func (w *warehouse) pullFrom(target int32) {
	if w.floor[target].order == 0 {
		return
	}
	w.floor[target].good = leavesAnywhere
	for w.stack = append(w.stack, target); len(w.stack) > 0; {
		box := w.stack[len(w.stack)-1]
		w.stack = w.stack[:len(w.stack)-1]
		for sides := w.floor[box].good; sides != 0; sides &= sides - 1 {
			side := bits.TrailingZeros8(sides)
			player := box + w.offsets[side]
			canBackAway := w.floor[player].order != 0 && w.floor[player+w.offsets[side]].order != 0
			if canBackAway && w.floor[player].good&(1<<side) == 0 {
				w.floor[player].good |= w.sidesIn(player, w.componentOf(player, side))
				w.stack = append(w.stack, player)
			}
		}
	}
}

// isStuck tries the sides to which the player can walk from the start: those
// in the component by which the search came to the box.
func (w *warehouse) isStuck(box int32) bool {
	here := w.floor[box]
	return here.order > 1 && here.good&w.sidesIn(box, here.component) == 0
}
