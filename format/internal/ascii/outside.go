package ascii

import (
	"math/bits"
	"slices"

	"mazels/format/maze"
)

// exclude moves cells from the open ones to the outside.
func (g *grid) exclude(cells maze.Bits) {
	m := &g.Maze
	g.Cells.Remove(m.Open, cells)
	if g.hasOutside {
		for row := range m.Rows {
			for i, word := range m.Outside.Row(row) {
				cells.Row(row)[i] |= word
			}
		}
	}
	m.Outside, g.hasOutside = cells, true
}

// excludeMargin puts the blanks around the border outside.
func (g *grid) excludeMargin() {
	m, b := &g.Maze, &g.border
	margin := maze.NewBits(m.Rows, m.Cols)
	for row := range m.Rows {
		from := 0
		if row >= b.top && row <= b.bottom {
			from = max(b.right+1, g.length(row))
		}
		setRun(margin.Row(row), from, m.Cols, true)
	}
	g.exclude(margin)
}

// findOutside finds the blank space around an outer wall that is no rectangle,
// and reports whether there is any.
func (g *grid) findOutside() bool {
	m, b := &g.Maze, &g.border
	// Most grids need no search: their border is closed but for its doors.
	if m.Bordered && !slices.ContainsFunc(b.gaps, func(gap []maze.Place) bool { return !g.holdsEndpoint(gap) }) {
		return false
	}
	if b.length == 0 || (g.census.Sum(g.blankTiles()) == 0 && (g.shape.even || !g.shape.lidded)) {
		return false
	}
	blank := g.blanks()
	var outside maze.Bits
	if g.isIrregular() && len(m.Starts) > 0 {
		outside = g.joinedToEdge(blank)
	} else {
		outside = g.inSightOfEdge(blank)
	}
	if n := outside.Count(); n == 0 || n == m.Open.Count() {
		return false
	}
	g.exclude(outside)
	return true
}

func (g *grid) isIrregular() bool { return g.preset != nil && g.preset.irregular }

// blankTiles returns the tiles that can be outside.
func (g *grid) blankTiles() string {
	if g.isIrregular() {
		return g.Legend.Floor
	}
	return " "
}

// blanks returns the cells that hold nothing, not even an endpoint.
func (g *grid) blanks() maze.Bits {
	m := &g.Maze
	blank := g.Cells.Find(g.blankTiles())
	for row := range m.Rows {
		setRun(blank.Row(row), len(g.Cells.Row(row)), m.Cols, true)
	}
	g.Mark(blank, m.Starts, false)
	g.Mark(blank, m.Exits, false)
	return blank
}

func (g *grid) hasOpenBlank() bool {
	blank := g.Cells.Find(" ")
	g.Cells.Remove(blank, g.Maze.Outside)
	return blank.Count() > 0
}

// joinedToEdge returns the blanks that are joined to the edge and not to the start.
func (g *grid) joinedToEdge(blank maze.Bits) maze.Bits {
	apart := g.Maze.Open.Clone()
	erase(apart, g.Cells, g.Maze.Starts[0].Cell)
	enclosed := apart.Clone()
	for i := range g.border.length {
		erase(enclosed, g.Cells, g.ringCell(i))
	}
	g.Cells.Remove(apart, enclosed)
	g.Cells.Invert(blank)
	g.Cells.Remove(apart, blank)
	return apart
}

// inSightOfEdge returns the blank regions each cell of which sees the grid's
// edge in a straight line. It works on 64 cells at a time.
func (g *grid) inSightOfEdge(blank maze.Bits) maze.Bits {
	m := &g.Maze
	seen := maze.NewBits(m.Rows, m.Cols)
	down, up := slices.Clone(blank.Row(0)), slices.Clone(blank.Row(m.Rows-1))
	look := func(sight []uint64, row int) {
		words, sees := blank.Row(row), seen.Row(row)
		for i := range sight {
			sight[i] &= words[i]
			sees[i] |= sight[i]
		}
	}
	for row := range m.Rows {
		look(down, row)
		look(up, m.Rows-1-row)
		setRun(seen.Row(row), 0, nextWith(blank.Row(row), 0, m.Cols, false), true)
		setRun(seen.Row(row), runStart(blank.Row(row), m.Cols), m.Cols, true)
	}
	// A region that touches an open cell out of sight is inside.
	hidden := m.Open.Clone()
	g.Cells.Remove(hidden, seen)
	for row := range m.Rows {
		words := seen.Row(row)
		for i := range words {
			for words[i] != 0 && words[i]&around(hidden, row, i, m.Rows) != 0 {
				col := i*64 + bits.TrailingZeros64(words[i]&around(hidden, row, i, m.Rows))
				erase(seen, g.Cells, maze.Cell{Row: row, Col: col})
			}
		}
	}
	if g.hasOutside {
		g.Cells.Remove(seen, m.Outside)
	}
	return seen
}

// around returns the cells of one word of a row that have a neighbour in the set.
func around(set maze.Bits, row, i, rows int) uint64 {
	words := set.Row(row)
	near := words[i]<<1 | words[i]>>1
	if i > 0 {
		near |= words[i-1] >> 63
	}
	if i+1 < len(words) {
		near |= words[i+1] << 63
	}
	if row > 0 {
		near |= set.Row(row - 1)[i]
	}
	if row+1 < rows {
		near |= set.Row(row + 1)[i]
	}
	return near
}
