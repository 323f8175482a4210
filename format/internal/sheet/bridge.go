package sheet

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"mazels/format/maze"
)

// bridge returns the cheapest way from a cell to a mark or an exit over cells
// that a path leaves as they are, such as items and pads, by Dijkstra's
// algorithm. Here it crosses "~~":
//
//	S..~~..E
func (t *tracer) bridge(from maze.Cell) []maze.Cell {
	var ways bridges
	for t.extend(&ways, &bridge{end: from}); ways.Len() > 0; {
		way := heap.Pop(&ways).(*bridge)
		switch {
		case t.visited.Has(way.end):
		case t.unfollowed.Has(way.end) || t.exits.Has(way.end):
			return way.cells()
		default:
			t.visited.Set(way.end, true)
			t.extend(&ways, way)
		}
	}
	return nil
}

// extend adds the ways that are one move longer.
func (t *tracer) extend(ways *bridges, way *bridge) {
	m := &t.Maze
	offer := func(to maze.Cell, length float64) {
		if !t.visited.Has(to) && (t.unfollowed.Has(to) || t.exits.Has(to) || !t.isBare(to)) {
			ways.found++
			heap.Push(ways, &bridge{to, way, way.cost + length*m.Movement.CostAt(to), way.moves + 1, ways.found})
		}
	}
	for heading, to := range m.Steps(way.end) {
		if heading.Diagonal() {
			offer(to, math.Sqrt2)
		} else {
			offer(to, 1)
		}
	}
	if pads, ok := m.Movement.PadsAt(way.end); ok && !t.usedPads[pads.Tile] {
		t.usedPads[pads.Tile] = true
		for pad := range pads.Cells.All() {
			offer(pad, 1)
		}
	}
}

// A bridge is a way that [tracer.bridge] tries.
type bridge struct {
	end    maze.Cell
	before *bridge
	cost   float64
	moves  int
	number int // in the order in which they were found
}

// cells returns the cells after the first.
func (b *bridge) cells() (cells []maze.Cell) {
	for ; b.before != nil; b = b.before {
		cells = append(cells, b.end)
	}
	slices.Reverse(cells)
	return cells
}

// bridges is a heap of ways, the cheapest first.
type bridges struct {
	ways  []*bridge
	found int
}

func (h *bridges) Len() int      { return len(h.ways) }
func (h *bridges) Swap(i, j int) { h.ways[i], h.ways[j] = h.ways[j], h.ways[i] }
func (h *bridges) Push(way any)  { h.ways = append(h.ways, way.(*bridge)) }

func (h *bridges) Pop() any {
	last := h.ways[len(h.ways)-1]
	h.ways = h.ways[:len(h.ways)-1]
	return last
}

func (h *bridges) Less(i, j int) bool {
	const rounding = 1e-7
	a, b := h.ways[i], h.ways[j]
	if math.Abs(a.cost-b.cost) > rounding {
		return a.cost < b.cost
	}
	return cmp.Or(a.moves-b.moves, a.number-b.number) < 0
}
