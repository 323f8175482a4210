package maze

import "fmt"

const (
	maxCells = 1 << 27
	// A row takes at least one word, so without this limit a one-column maze
	// would need 64 times the memory of a square one.
	maxRows = 1 << 22
)

// A Grid holds a maze's walls. In a block maze a cell is open or a wall, and
// open neighbours are always joined. A thin-wall maze also records, for each
// side of each cell, whether one may leave by it.
type Grid struct {
	Rows, Cols int
	Open       Bits // the cells one can stand in
	Outside    Bits // blank space around an irregular outer wall; usually the zero set
	sides      *[4]Bits
}

// NewGrid returns a grid that is all walls. It fails, without allocating, if
// the size is past the limits.
func NewGrid(rows, cols int, thin bool) (Grid, error) {
	switch {
	case rows < 0 || cols < 0:
		return Grid{}, fmt.Errorf("a maze can't have %d rows and %d columns", rows, cols)
	case cols > maxCells || (cols > 0 && rows > maxCells/cols):
		return Grid{}, fmt.Errorf("%d rows of %d columns are more than the limit of %d cells", rows, cols, maxCells)
	case rows > maxRows:
		return Grid{}, fmt.Errorf("%d rows are more than the limit of %d", rows, maxRows)
	}
	g := Grid{Rows: rows, Cols: cols, Open: NewBits(rows, cols)}
	if thin {
		g.sides = new([4]Bits)
		for i := range g.sides {
			g.sides[i] = NewBits(rows, cols)
		}
	}
	return g, nil
}

// Thin reports whether walls stand between cells instead of filling them.
func (g *Grid) Thin() bool { return g.sides != nil }

// Side returns the cells of a thin-wall maze that are open on side s. The
// neighbour's facing side may disagree, and a side may open off the grid.
func (g *Grid) Side(s Side) Bits { return g.sides[s-Left] }

// Contains reports whether c is on the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.Row) < uint(g.Rows) && uint(c.Col) < uint(g.Cols)
}

// CanMove reports whether one can step from c to its neighbour on side s.
func (g *Grid) CanMove(c Cell, s Side) bool {
	return g.Open.Has(c) && g.Open.Has(c.Step(s)) && (g.sides == nil || g.Side(s).Has(c))
}

// IsWall reports whether p is a solid cell or a closed side.
func (g *Grid) IsWall(p Place) bool {
	if p.Side == Whole {
		return g.Contains(p.Cell) && !g.Open.Has(p.Cell) && !g.Outside.Has(p.Cell)
	}
	return g.Thin() && !g.Side(p.Side).Has(p.Cell)
}

// SameWalls reports whether two grids have the same size and walls.
func (g *Grid) SameWalls(o *Grid) bool {
	if g.Rows != o.Rows || g.Cols != o.Cols || g.Thin() != o.Thin() {
		return false
	}
	if g.Thin() {
		for _, s := range Sides {
			if !g.Side(s).Equal(o.Side(s)) {
				return false
			}
		}
		return true
	}
	for i, open := range g.Open.words {
		if open|g.Outside.word(i) != o.Open.words[i]|o.Outside.word(i) {
			return false
		}
	}
	return true
}

// With returns a copy of the grid with the change made.
func (g *Grid) With(change SetWalls) Grid {
	n := Grid{Rows: g.Rows, Cols: g.Cols, Open: g.Open.Clone(), Outside: g.Outside.Clone()}
	if g.Thin() {
		n.sides = new([4]Bits)
		for i, side := range g.sides {
			n.sides[i] = side.Clone()
		}
	}
	for _, p := range change.Places {
		n.set(p, change.Open)
	}
	return n
}

func (g *Grid) set(p Place, open bool) {
	if p.Side != Whole {
		g.setSide(p, open)
		g.setSide(p.Facing(), open)
		return
	}
	if !g.Contains(p.Cell) {
		return
	}
	g.Open.Set(p.Cell, open)
	if g.Outside.Has(p.Cell) {
		g.Outside.Set(p.Cell, false)
	}
	if g.Thin() && !open {
		for _, s := range Sides {
			g.set(Place{p.Cell, s}, false)
		}
	}
}

func (g *Grid) setSide(p Place, open bool) {
	if !g.Thin() || !g.Contains(p.Cell) || g.Outside.Has(p.Cell) {
		return
	}
	g.Side(p.Side).Set(p.Cell, open)
	if open {
		g.Open.Set(p.Cell, true)
	}
}
