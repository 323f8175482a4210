package ascii

import (
	"slices"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// A border is the ring of cells around a grid, without any blank margin.
type border struct {
	top, bottom, right int
	length, open       int
	gaps               [][]maze.Place // in reading order; only if most of it is wall
}

// ringCell returns the i-th cell of the border, clockwise from the upper left.
// A row that is too long takes the border along.
func (g *grid) ringCell(i int) maze.Cell {
	b := &g.border
	height := b.bottom - b.top
	switch {
	case i <= b.right:
		return maze.Cell{Row: b.top, Col: i}
	case i < b.right+height:
		row := b.top + i - b.right
		if b.right+1 < g.shape.longest {
			return maze.Cell{Row: row, Col: max(b.right, g.length(row)-1)}
		}
		return maze.Cell{Row: row, Col: b.right}
	case i <= 2*b.right+height:
		return maze.Cell{Row: b.bottom, Col: 2*b.right + height - i}
	}
	return maze.Cell{Row: b.top + b.length - i}
}

func (g *grid) readBorder() {
	m, s := &g.Maze, &g.shape
	g.setBorder(s.top, s.bottom, s.width-1)
	if hasMargin := s.top > 0 || s.bottom < m.Rows-1 || s.width < m.Cols; hasMargin {
		if m.Bordered || s.width < s.longest {
			g.excludeMargin()
		} else {
			g.setBorder(0, m.Rows-1, m.Cols-1)
		}
	}
}

func (g *grid) setBorder(top, bottom, right int) {
	g.border = border{top: top, bottom: bottom, right: right}
	if bottom > top && right > 0 {
		g.border.length = 2 * (bottom - top + right)
	}
	g.findGaps()
}

// isSolidBox is the fast way to see that the border has no gap, a word at a time.
func (g *grid) isSolidBox() bool {
	b, open := &g.border, uint64(0)
	if b.length == 0 || b.right != g.Maze.Cols-1 || !g.isSolid(b.top) || !g.isSolid(b.bottom) {
		return false
	}
	for row := b.top + 1; row < b.bottom; row++ {
		words := g.Maze.Open.Row(row)
		open |= words[0] | words[b.right>>6]>>(b.right&63)
	}
	return open&1 == 0
}

func (g *grid) findGaps() {
	b, m := &g.border, &g.Maze
	b.open, b.gaps = 0, nil
	if !g.isSolidBox() {
		for i := range b.length {
			if m.Open.Has(g.ringCell(i)) {
				b.open++
			}
		}
	}
	m.Bordered = b.length > 0 && 3*b.open <= b.length
	if !m.Bordered || b.open == 0 {
		return
	}
	// Starting from a wall keeps a gap around the first corner in one piece.
	first := 0
	for m.Open.Has(g.ringCell(first)) {
		first++
	}
	places := make([]maze.Place, 0, b.open)
	for i, from := 1, 0; i <= b.length; i++ {
		if c := g.ringCell((first + i) % b.length); m.Open.Has(c) {
			places = append(places, maze.Place{Cell: c})
		} else if from < len(places) {
			gap := slices.Clip(places[from:])
			slices.SortFunc(gap, sheet.InReadingOrder)
			b.gaps, from = append(b.gaps, gap), len(places)
		}
	}
	slices.SortFunc(b.gaps, func(x, y []maze.Place) int { return sheet.InReadingOrder(x[0], y[0]) })
}

// corners returns the upper-left and lower-right corners, then the other two.
func (g *grid) corners() [4]maze.Cell {
	b := &g.border
	return [4]maze.Cell{{Row: b.top}, {Row: b.bottom, Col: b.right}, {Row: b.top, Col: b.right}, {Row: b.bottom}}
}

// assumeEndpoints supplies the endpoints that nothing marks, and tells the
// doors from blank space outside and from leaks.
func (g *grid) assumeEndpoints() {
	m := &g.Maze
	g.assumeListed()
	var open [4]bool
	for i, c := range g.corners() {
		open[i] = m.Open.Has(c)
	}
	// These doors must not pass for outside, however little lies behind them.
	if open == [4]bool{true, true, false, false} || open == [4]bool{} {
		g.followConventions()
	}
	if g.findOutside() {
		g.findGaps()
		if g.hasBlankFloor() && g.census.Count('.') > 0 && g.settings.Floor == "" && g.preset == nil && !g.hasOpenBlank() {
			g.prefer(".")
		}
	}
	g.followConventions()
	if g.isClosed() {
		m.Gaps = g.border.gaps
	}
}

func (g *grid) followConventions() {
	m, corners := &g.Maze, g.corners()
	if start, exit := g.Lacks(); (!start && !exit) || (g.preset != nil && !g.preset.corners) {
		return
	}
	first, last := corners[0], corners[1]
	if first != last && m.Open.Has(first) && m.Open.Has(last) {
		g.Assume([]sheet.Doorway{
			{Cell: first, Origin: "the upper-left corner", Taken: g.isDoor(first)},
			{Cell: last, Origin: "the lower-right corner", Taken: g.isDoor(last)},
		})
		return
	}
	g.AssumeGaps(g.border.gaps, g.holdsEndpoint)
}

// assumeListed takes the start, and the exit, from pairs of numbers below the
// size header, in the first way of counting that puts them on open cells.
func (g *grid) assumeListed() {
	n, m := g.Header.Others, &g.Maze
	if start, exit := g.Lacks(); (len(n) != 2 && len(n) != 4) || !start || !exit {
		return
	}
	sizeOrder := g.Header.Size[0].Value != m.Rows
	for base := range 2 {
		for _, columnFirst := range []bool{sizeOrder, !sizeOrder} {
			coords := maze.Coords{Origin: maze.Cell{Row: base, Col: base}, ColumnFirst: columnFirst}
			start, exit := coords.Cell([2]int{n[0].Value, n[1].Value}), coords.Cell([2]int{n[len(n)-2].Value, n[len(n)-1].Value})
			if !m.Open.Has(start) || !m.Open.Has(exit) {
				continue
			}
			m.Starts = []maze.Endpoint{{Cell: start, Assumed: true, Origin: "the header's second pair of numbers"}}
			if len(n) == 4 {
				m.Exits = []maze.Endpoint{{Cell: exit, Assumed: true, Origin: "the header's third pair of numbers"}}
			}
			return
		}
	}
}

// isDoor reports whether a cell is an endpoint, or in a gap that has one.
func (g *grid) isDoor(c maze.Cell) bool {
	if g.Maze.IsStart(c) || g.Maze.IsExit(c) {
		return true
	}
	return slices.ContainsFunc(g.border.gaps, func(gap []maze.Place) bool {
		_, found := slices.BinarySearchFunc(gap, maze.Place{Cell: c}, sheet.InReadingOrder)
		return found && g.holdsEndpoint(gap)
	})
}

// holdsEndpoint reports whether an endpoint is in a gap or next to it.
func (g *grid) holdsEndpoint(gap []maze.Place) bool {
	return slices.ContainsFunc(gap, func(p maze.Place) bool {
		for _, side := range [5]maze.Side{maze.Whole, maze.Left, maze.Right, maze.Up, maze.Down} {
			if g.IsEndpoint(p.Step(side)) {
				return true
			}
		}
		return false
	})
}

// isClosed reports whether the border is meant to be closed, so that its other
// gaps are leaks. Many or wide openings show that it is not.
func (g *grid) isClosed() bool {
	b, leaked := &g.border, 0
	for _, gap := range b.gaps {
		if g.holdsEndpoint(gap) {
			continue
		}
		if leaked += len(gap); len(gap) > max(3, b.length/16) {
			return false
		}
	}
	return g.Maze.Bordered && 6*leaked <= b.length
}
