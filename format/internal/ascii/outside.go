package ascii

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// exclude moves cells from the open ones to the outside.
func (g *builder) exclude(cells maze.Bits) {
	m := &g.Maze
	g.Cells.Remove(m.Open, cells)
	if g.hasOutside {
		g.Cells.Add(cells, m.Outside)
	}
	m.Outside, g.hasOutside = cells, true
}

// excludeMargin puts the blanks around the border outside.
func (g *builder) excludeMargin() {
	m, b := &g.Maze, &g.border
	margin := maze.NewBits(m.Rows, m.Cols)
	for row := range m.Rows {
		from := 0
		if row >= b.top && row <= b.bottom {
			from = max(b.right+1, g.Cells.Length(row))
		}
		bitrow.SetRun(margin.Row(row), from, m.Cols, true)
	}
	g.exclude(margin)
}

// excludeMissing puts outside what the short rows of a program's walled grid lack,
// so that one lost cell is not a door and a pocket too.
//
//	"#######"
//	"#    #"
func (g *builder) excludeMissing() {
	m := &g.Maze
	if !g.inProgram || !m.Bordered || g.Canvas.Even || !g.shape.rectangle || g.isIrregular() {
		return
	}
	missing := maze.NewBits(m.Rows, m.Cols)
	for row := g.border.top; row <= g.border.bottom; row++ {
		if g.isUntrimmed(row) {
			bitrow.SetRun(missing.Row(row), len(g.Cells.Row(row)), m.Cols, true)
		}
	}
	if missing.Count() > 0 {
		g.exclude(missing)
		g.findGaps()
	}
}

// isUntrimmed reports whether a row ends in a wall or a blank, so that it has lost no floor at its end.
// One that ends in other floor may go on: C fills {1, 0} up with zeros.
func (g *builder) isUntrimmed(row int) bool {
	tiles := g.Cells.Row(row)
	return len(tiles) > 0 && grid.Has(g.Legend.Wall+" ", tiles[len(tiles)-1])
}

// findOutside finds the blank space around an outer wall that is no rectangle,
// and reports whether there is any.
//
//	--####      (- is outside)
//	###  #
//	#S  E#
//	######
func (g *builder) findOutside() bool {
	m, b := &g.Maze, &g.border
	// Most grids need no search: their border is closed but for its doors.
	if m.Bordered && !slices.ContainsFunc(b.gaps, func(gap []maze.Place) bool { return !g.holdsEndpoint(gap) }) {
		return false
	}
	tilesMayPad := g.inProgram && !g.hasBlankFloor() && !g.isIrregular() // the others have blanks for that
	if tilesMayPad && (g.findPadding() || g.findFiller()) {
		return true
	}
	hasBlanks := g.census.Sum(g.blankTiles()) > 0
	endsEarly := !g.Canvas.Even && g.shape.topIsWall // what is past a short row is blank too
	if b.length == 0 || (!hasBlanks && !endsEarly) {
		return false
	}
	blank := g.emptyCells(g.blankTiles())
	var outside maze.Bits
	if g.isIrregular() && len(m.Starts) > 0 {
		outside = g.joinedToEdge(blank)
	} else {
		outside = g.inSightOfEdge(blank)
	}
	if n := outside.Count(); n == 0 || n == m.Open.Count() || !g.isWalledOff(outside) {
		return false
	}
	g.exclude(outside)
	return true
}

// findPadding finds the floor that fills an array up around an irregular outer wall.
// A borderless maze has such patches too, so the wall must shut in all the rest.
//
//	0 1 1 1 1
//	0 1 2 0 1
//	1 1 0 0 1
func (g *builder) findPadding() bool {
	const leastPadding, leastInside = 2, 8 // less may be a slip in a corner, or a pocket
	m, corners := &g.Maze, g.corners()
	var tiles string
	for _, c := range corners {
		if m.Open.Has(c) {
			tiles += grid.Set(g.Cells.At(c))
		}
	}
	padding := g.inSightOfEdge(g.emptyCells(tiles))
	for i := range g.border.length {
		if c := g.ringCell(i); m.Open.Has(c) && !padding.Has(c) {
			return false
		}
	}
	fillsCorner := slices.ContainsFunc(corners[:], padding.Has)
	outside := padding.Count()
	inside := m.Open.Count() - outside
	if !fillsCorner || outside < leastPadding || inside < leastInside {
		return false
	}
	g.exclude(padding)
	return true
}

// findFiller finds the patches of other tiles beside a level, such as one whose floor is Pac-Man's dots.
//
//	1 1 1 2 1
//	0 0 1 2 1
//	1 1 1 2 1
func (g *builder) findFiller() bool {
	const smallestPatch = 2 // one tile may be a door that is walled up
	others := slices.DeleteFunc(slices.Clone(g.census.Kinds()), g.Legend.Knows)
	if !g.Maze.Bordered || len(others) == 0 {
		return false
	}
	filler := g.inSightOfEdge(g.emptyCells(string(others)))
	if filler.Count() < smallestPatch {
		return false
	}
	g.exclude(filler)
	return true
}

// isWalledOff reports whether the rest of the floor stays clear of the edge, but
// for doors. A field that runs to the edge of even rows has pockets, and no outside.
func (g *builder) isWalledOff(outside maze.Bits) bool {
	onEdge := 0
	for i := range g.border.length {
		if c := g.ringCell(i); g.Maze.Open.Has(c) && !outside.Has(c) {
			onEdge++
		}
	}
	seldomOnEdge := 5*onEdge <= g.border.length
	return !g.Canvas.Even || g.isIrregular() || seldomOnEdge
}

func (g *builder) isIrregular() bool { return g.Legend.Preset != nil && g.Legend.Preset.Irregular }

// blankTiles returns the tiles that can be outside.
func (g *builder) blankTiles() string {
	if g.isIrregular() {
		return g.Legend.Floor
	}
	return " "
}

// emptyCells returns those that hold one of some tiles or nothing, and no endpoint.
func (g *builder) emptyCells(tiles string) maze.Bits {
	m := &g.Maze
	blank := g.Cells.Find(tiles)
	for row := range m.Rows {
		bitrow.SetRun(blank.Row(row), len(g.Cells.Row(row)), m.Cols, true)
	}
	g.Mark(blank, m.Starts, false)
	g.Mark(blank, m.Exits, false)
	return blank
}

// hasInnerBlank reports whether some blank is neither outside nor a tunnel.
func (g *builder) hasInnerBlank() bool {
	blank := g.Cells.Find(" ")
	if g.hasOutside {
		g.Cells.Remove(blank, g.Maze.Outside)
	}
	if g.Maze.Movement.Wrap {
		for _, tunnel := range slices.Concat(g.border.gaps...) {
			blank.Set(tunnel.Cell, false)
		}
	}
	return blank.Count() > 0
}

// joinedToEdge returns the blanks that are joined to the edge and not to the start.
func (g *builder) joinedToEdge(blank maze.Bits) maze.Bits {
	apart := g.Maze.Open.Clone()
	g.Cells.Erase(apart, g.Maze.Starts[0].Cell)
	enclosed := apart.Clone()
	for i := range g.border.length {
		g.Cells.Erase(enclosed, g.ringCell(i))
	}
	g.Cells.Remove(apart, enclosed)
	g.Cells.Invert(blank)
	g.Cells.Remove(apart, blank)
	return apart
}

// inSightOfEdge returns the blank regions each cell of which sees the grid's
// edge in a straight line. It works on 64 cells at a time.
func (g *builder) inSightOfEdge(blank maze.Bits) maze.Bits {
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
		bitrow.SetRun(seen.Row(row), 0, bitrow.Next(blank.Row(row), 0, m.Cols, false), true)
		bitrow.SetRun(seen.Row(row), bitrow.RunStart(blank.Row(row), m.Cols), m.Cols, true)
	}
	// A region that touches an open cell out of sight is inside.
	hidden := m.Open.Clone()
	g.Cells.Remove(hidden, seen)
	for row := range m.Rows {
		words := seen.Row(row)
		for i := range words {
			for words[i] != 0 && words[i]&around(hidden, row, i, m.Rows) != 0 {
				col := bitrow.First(i, words[i]&around(hidden, row, i, m.Rows))
				g.Cells.Erase(seen, maze.Cell{Row: row, Col: col})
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
	near := bitrow.LeftOf(set.Row(row), i) | bitrow.RightOf(set.Row(row), i)
	if row > 0 {
		near |= set.Row(row - 1)[i]
	}
	if row+1 < rows {
		near |= set.Row(row + 1)[i]
	}
	return near
}
