package analysis

import (
	"math"
	"math/bits"

	"mazels/format/maze"
)

// A graph is a maze with its rules of movement, laid flat for searching. Its
// steps are those of [maze.Maze.Next]. Cells have the indexes of a [board].
type graph struct {
	maze    *maze.Maze
	layout  board // only its width is set
	cells   []uint8
	offsets [4]int32 // of the neighbours, in the order of [maze.Sides]

	pads    [][]int32 // by set
	padSets map[int32]int
	arrows  []uint8  // by cell, the one way to leave it; nil if there are none
	terrain []uint16 // by cell, the index of its straight step in weights; nil if all are 0
	weights []weight // for each terrain, that of a straight step into it and of a diagonal one
	locks   *locks
}

// The parts of a graph's byte. The low four bits are those of a board, but say
// that there is a passage.
const (
	onEdge uint8 = 1 << (4 + iota) // a passage leads to the opposite edge
	isPad
	isDoor
	isKey
)

// A weight is a cost as a whole number, so that equally cheap ways compare as
// equal in whatever order their steps were added.
type weight float64

// These are the weights of a thousandth of a cost. Their ratio, a convergent of
// the continued fraction of √2, is right to twelve digits.
const straightWeight, diagonalWeight = 470832, 665857

func weigh(cost float64, diagonal bool) weight {
	if diagonal {
		return weight(math.Round(cost*1000) * diagonalWeight)
	}
	return weight(math.Round(cost*1000) * straightWeight)
}

func (w weight) cost() float64 {
	const places = 1e9
	cost := float64(w) / (1000 * straightWeight)
	if cost*places >= 1<<53 {
		return cost // it has no more places than that
	}
	return math.Round(cost*places) / places
}

func newGraph(m *maze.Maze) *graph {
	b := newBoard(&m.Grid)
	g := &graph{
		maze: m, layout: board{width: b.width}, cells: b.passages(), offsets: [4]int32{-1, 1, -b.width, b.width},
		padSets: map[int32]int{}, weights: []weight{weigh(1, false), weigh(1, true)},
	}
	for way := range crossings(m) {
		g.cells[g.index(way.Cell)] |= onEdge | leaves(way.Side)
		g.cells[g.index(m.Beside(way.Cell, way.Side))] |= onEdge | leaves(way.Side.Opposite())
	}
	g.addTiles(&m.Movement)
	g.locks = newLocks(g)
	return g
}

func (g *graph) addTiles(rules *maze.Movement) {
	g.pads = make([][]int32, len(rules.Teleports))
	for set, pads := range rules.Teleports {
		for _, c := range openCells(g.maze, pads.Cells) {
			at := g.index(c)
			g.cells[at] |= isPad
			g.pads[set], g.padSets[at] = append(g.pads[set], at), set
		}
	}
	if len(rules.Arrows) > 0 {
		g.arrows = make([]uint8, len(g.cells))
	}
	for _, arrows := range rules.Arrows {
		for c := range arrows.Cells.All() {
			g.arrows[g.index(c)] = leaves(arrows.Side)
		}
	}
	if len(rules.Terrain) > 0 {
		g.terrain = make([]uint16, len(g.cells))
	}
	for _, terrain := range rules.Terrain {
		for c := range terrain.Cells.All() {
			g.terrain[g.index(c)] = uint16(len(g.weights))
		}
		g.weights = append(g.weights, weigh(terrain.Cost, false), weigh(terrain.Cost, true))
	}
}

func (g *graph) index(c maze.Cell) int32 { return g.layout.index(c) }
func (g *graph) cell(at int32) maze.Cell { return g.layout.cell(at) }

// beside returns the cell to which a passage leads. side indexes [maze.Sides].
func (g *graph) beside(at int32, side int) int32 {
	if g.cells[at]&onEdge != 0 {
		return g.across(at, side)
	}
	return at + g.offsets[side&3]
}

func (g *graph) across(at int32, side int) int32 {
	return g.index(g.maze.Beside(g.cell(at), maze.Sides[side]))
}

// An edge is a step of a graph. A diagonal one passes between two corners,
// which are zero for a straight one.
type edge struct {
	to                  int32
	corner, otherCorner int32
}

func (e edge) diagonal() bool { return e.corner != 0 }

// steps appends the steps from a cell, without regard to doors.
func (g *graph) steps(out []edge, at int32) []edge {
	ways := g.cells[at] & leavesAnywhere
	if g.arrows != nil && g.arrows[at] != 0 {
		ways &= g.arrows[at]
	}
	for rest := ways; rest != 0; rest &= rest - 1 {
		out = append(out, edge{to: g.beside(at, bits.TrailingZeros8(rest))})
	}
	if !g.maze.Movement.Diagonal {
		return out
	}
	for verticals := ways & (leavesUp | leavesDown); verticals != 0; verticals &= verticals - 1 {
		for horizontals := ways & (leavesLeft | leavesRight); horizontals != 0; horizontals &= horizontals - 1 {
			vertical, horizontal := bits.TrailingZeros8(verticals), bits.TrailingZeros8(horizontals)
			first, second := g.beside(at, vertical), g.beside(at, horizontal)
			if g.cells[first]>>horizontal&(g.cells[second]>>vertical)&1 != 0 {
				out = append(out, edge{g.beside(first, horizontal), first, second})
			}
		}
	}
	return out
}

// stepsInto appends the steps that end at a cell, turned around: each leads to
// the cell that it came from.
func (g *graph) stepsInto(out []edge, at int32) []edge {
	m, c := g.maze, g.cell(at)
	for _, h := range maze.Headings {
		if h.Diagonal() && !m.Movement.Diagonal {
			break
		}
		corner := m.Beside(c, h.Vertical.Opposite())
		from := m.Beside(corner, h.Horizontal.Opposite())
		if _, ok := m.Next(from, h); !ok {
			continue
		}
		step := edge{to: g.index(from)}
		if h.Diagonal() {
			step.corner, step.otherCorner = g.index(corner), g.index(m.Beside(c, h.Horizontal.Opposite()))
		}
		out = append(out, step)
	}
	return out
}

// weightIndex returns the place in weights of a step into a cell.
func (g *graph) weightIndex(entered int32, step edge) (index int) {
	if g.terrain != nil {
		index = int(g.terrain[entered])
	}
	if step.diagonal() {
		index++
	}
	return index
}

// flood returns, by index, the cells that the start would reach if every key
// that can be reached were held for good. Where each move can be taken back that
// is exact, and needs no search over sets of keys. Elsewhere it is an upper bound.
func (g *graph) flood(start int32) []bool {
	reached, usedPads := make([]bool, len(g.cells)), make([]bool, len(g.pads))
	held, waiting := map[rune]bool{}, map[rune][]int32{} // by key; the doors that were met without it
	var stack []int32
	visit := func(cells ...int32) {
		for _, at := range cells {
			if !reached[at] {
				reached[at], stack = true, append(stack, at)
			}
		}
	}
	var steps []edge
	for visit(start); len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if g.cells[at]&isKey != 0 {
			key := g.locks.tiles[at].key
			visit(waiting[key]...)
			held[key], waiting[key] = true, nil
		}
		if g.cells[at]&isPad != 0 && !usedPads[g.padSets[at]] {
			usedPads[g.padSets[at]] = true
			visit(g.pads[g.padSets[at]]...)
		}
		steps = g.steps(steps[:0], at)
		for _, step := range steps {
			switch {
			case g.arrows == nil && step.diagonal(): // it could slip between two doors, and two straight steps do as well
			case g.cells[step.to]&isDoor == 0 || held[g.locks.tiles[step.to].key]:
				visit(step.to)
			default:
				key := g.locks.tiles[step.to].key
				waiting[key] = append(waiting[key], step.to)
			}
		}
	}
	return reached
}
