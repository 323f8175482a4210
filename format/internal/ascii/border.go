package ascii

import (
	"slices"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// A border is the ring of cells around a grid, without any blank margin.
type border struct {
	top, bottom, right int
	length, open       int
	gaps               [][]maze.Place // in reading order; only if most of it is wall
}

// ringCell returns the i-th cell of the border, clockwise from the upper left.
// A row that is too long takes the border along:
//
//	0123
//	9..........4
//	8765
func (g *builder) ringCell(i int) maze.Cell {
	b := &g.border
	height := b.bottom - b.top
	switch {
	case i <= b.right:
		return maze.Cell{Row: b.top, Col: i}
	case i < b.right+height:
		row := b.top + i - b.right
		if b.right+1 < g.shape.longest {
			return maze.Cell{Row: row, Col: max(b.right, g.Cells.Length(row)-1)}
		}
		return maze.Cell{Row: row, Col: b.right}
	case i <= 2*b.right+height:
		return maze.Cell{Row: b.bottom, Col: 2*b.right + height - i}
	}
	return maze.Cell{Row: b.top + b.length - i}
}

func (g *builder) readBorder() {
	m, s := &g.Maze, &g.shape
	if g.hasBlankWalls() {
		return // a trail through blank space has no border
	}
	g.setBorder(s.top, s.bottom, s.width-1)
	if hasMargin := s.top > 0 || s.bottom < m.Rows-1 || s.width < m.Cols; hasMargin {
		// In a program, blanks are a margin only around an outer wall with no more than its doors.
		if (m.Bordered && (!g.inProgram || len(g.border.gaps) <= 2 && 8*g.border.open <= g.border.length)) || s.width < s.longest {
			g.excludeMargin()
		} else {
			g.setBorder(0, m.Rows-1, m.Cols-1)
		}
	}
}

func (g *builder) setBorder(top, bottom, right int) {
	g.border = border{top: top, bottom: bottom, right: right}
	if bottom > top && right > 0 {
		g.border.length = 2 * (bottom - top + right)
	}
	g.findGaps()
}

// isSolidBox is the fast way to see that the border has no gap.
func (g *builder) isSolidBox() bool {
	b := &g.border
	if b.length == 0 || b.right != g.Maze.Cols-1 || !g.isSolid(b.top) || !g.isSolid(b.bottom) {
		return false
	}
	for row := b.top + 1; row < b.bottom; row++ {
		if open := g.Maze.Open.Row(row); bitrow.Has(open, 0) || bitrow.Has(open, b.right) {
			return false
		}
	}
	return true
}

func (g *builder) isSolid(row int) bool {
	return bitrow.Next(g.Maze.Open.Row(row), 0, g.Maze.Cols, true) == g.Maze.Cols
}

func (g *builder) findGaps() {
	b, m := &g.border, &g.Maze
	b.open, b.gaps = 0, nil
	if !g.isSolidBox() {
		for i := range b.length {
			if m.Open.Has(g.ringCell(i)) {
				b.open++
			}
		}
	}
	isMostlyWall := 3*b.open <= b.length
	m.Bordered = b.length > 0 && isMostlyWall
	if !m.Bordered || b.open == 0 {
		return
	}
	// Starting from a wall keeps a gap around the first corner whole.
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

// isClosed reports whether the border is meant to be closed, so that its other
// gaps are leaks. Many or wide openings show that it is not, unless all are in
// the top or in the bottom, as when that row is missing.
//
//	#######
//	#S  # #
//	# #  E#
func (g *builder) isClosed() bool {
	b, leaked, wide := &g.border, 0, false
	inTop, inBottom := true, true
	for _, gap := range b.gaps {
		isDoor := g.holdsEndpoint(gap)
		if !isDoor {
			leaked, wide = leaked+len(gap), wide || len(gap) > max(3, b.length/16)
		}
		if !isDoor || len(gap) > 1 {
			inTop, inBottom = inTop && gap[len(gap)-1].Row == b.top, inBottom && gap[0].Row == b.bottom
		}
	}
	fewAndNarrow := !wide && 6*leaked <= b.length
	return g.Maze.Bordered && (inTop || inBottom || fewAndNarrow)
}
