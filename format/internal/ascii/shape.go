package ascii

import (
	"bytes"
	"fmt"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A shape is the outline of a grid's text.
type shape struct {
	top, bottom int  // the first and last row that is not blank
	longest     int  // length of the longest row, without trailing blanks
	width       int  // length that the rows should have
	rectangle   bool // a row of another length is a mistake
	topIsWall   bool
}

// measure finds the shape.
func (g *builder) measure() {
	t, s := g.Cells, &g.shape
	s.top = -1
	for row := range t.Rows {
		if n := t.Length(row); n > 0 {
			s.longest, s.bottom = max(s.longest, n), row
			if s.top < 0 {
				s.top = row
			}
		}
	}
	s.top, s.width, s.rectangle = max(s.top, 0), s.longest, g.Canvas.Even
	g.findRectangle()
}

// isTopWall reports whether the top row is mostly wall.
func (g *builder) isTopWall(walls string) bool {
	count := 0
	for i := range len(walls) {
		count += bytes.Count(g.Cells.Row(g.shape.top), []byte{walls[i]})
	}
	return 3*count >= 2*g.Cells.Length(g.shape.top)
}

// findRectangle decides whether rows of other lengths are mistakes or the
// outline of the maze.
func (g *builder) findRectangle() {
	s := &g.shape
	s.topIsWall = g.isTopWall(g.Legend.Wall)
	if g.Canvas.Even || g.isIrregular() || g.hasBlankWalls() {
		return
	}
	usual, count := g.usualLength()
	if mostAgree := 2*count > s.bottom-s.top+1; !mostAgree {
		var isKnown bool
		if usual, isKnown = g.widthWithoutMajority(); !isKnown {
			return
		}
	}
	if !s.topIsWall && g.hasBlankFloor() && !g.endsInWalls(usual) {
		s.rectangle = usual == s.longest // trimming can explain any shorter row, and no longer one
		return
	}
	if s.rectangle = !s.topIsWall || !g.isStepped(usual); s.rectangle {
		s.width = usual
	}
}

// widthWithoutMajority returns the width of a grid in which no length is that of most rows. It
// is not known unless the top and bottom wall agree, or a program needs its rows even.
func (g *builder) widthWithoutMajority() (width int, isKnown bool) {
	s := &g.shape
	if top := g.Cells.Length(s.top); top == g.Cells.Length(s.bottom) && s.topIsWall && !g.isInset(s.top) {
		return top, true
	}
	if mayBeTrimmed := g.hasBlankFloor() && !s.topIsWall; !g.inProgram || mayBeTrimmed {
		return 0, false
	}
	rowsOfLength := map[int]int{}
	for row := s.top; row <= s.bottom; row++ {
		n := g.Cells.Length(row)
		if rowsOfLength[n]++; rowsOfLength[n] > rowsOfLength[width] {
			width = n
		}
	}
	return width, !g.hasShapedOutline(width)
}

// usualLength returns the length that most rows have, if there is one, and
// how many have it.
func (g *builder) usualLength() (usual, count int) {
	s := &g.shape
	usual = reader.UsualLength(s.bottom-s.top+1, func(row int) int { return g.Cells.Length(s.top + row) })
	for row := s.top; row <= s.bottom; row++ {
		if g.Cells.Length(row) == usual {
			count++
		}
	}
	return usual, count
}

// endsInWalls reports whether all rows but two are closed on both sides at a length.
func (g *builder) endsInWalls(length int) bool {
	s, others := &g.shape, 0
	for row := s.top; row <= s.bottom; row++ {
		if tiles := g.Cells.Row(row); g.Cells.Length(row) != length || length == 0 || !grid.Has(g.Legend.Wall, tiles[0]) {
			others++
		}
	}
	return others <= 2 && s.bottom-s.top >= 2*others
}

func (g *builder) isInset(row int) bool {
	return g.Cells.Length(row) > 0 && g.Cells.Row(row)[0] == grid.Blank
}

// isStepped reports whether the outer wall leaves the rectangle on purpose:
// for several rows together, or at corners that are rounded on both sides.
func (g *builder) isStepped(usual int) bool {
	s := &g.shape
	strays := func(row int) bool {
		n := g.Cells.Length(row)
		isPadded := len(g.Cells.Row(row)) == usual && !g.isInset(row)
		return n != usual && n > 0 && !isPadded && grid.Has(g.Legend.Wall, g.Cells.Row(row)[n-1])
	}
	for row := s.top; row < s.bottom; row++ {
		if strays(row) && strays(row+1) && !g.isSplitRow(row, usual) {
			return g.hasShapedOutline(usual)
		}
	}
	// A short top or bottom wall is closed if the next row covers what it leaves open:
	//
	//	####
	//	#  ####
	closes := func(wall, beside int) bool {
		n, tiles := g.Cells.Length(wall), g.Cells.Row(beside)
		return n < usual-1 && len(tiles) >= usual &&
			!slices.ContainsFunc(tiles[max(n-1, 0):usual], func(tile byte) bool { return !grid.Has(g.Legend.Wall, tile) })
	}
	isRounded := func(row int) bool { return g.isInset(row) && g.Cells.Length(row) < usual }
	return (strays(s.top) && (isRounded(s.top) || closes(s.top, min(s.top+1, s.bottom)))) ||
		(strays(s.bottom) && (isRounded(s.bottom) || closes(s.bottom, max(s.bottom-1, s.top))))
}

// hasShapedOutline tells a notch from rows that were miscounted. A notch is deeper than a
// miscount, or its wall fills the corner of each step, or some row is indented.
//
//	notch       miscount
//	#   ##      #    #
//	#   #       #   #
//	#   #       #   #
//	#   ##      #    #
func (g *builder) hasShapedOutline(usual int) bool {
	const mostMiscounted = 2
	s, fillsCorners := &g.shape, true
	for row := s.top; row < s.bottom; row++ {
		shorter, longer := row, row+1
		if g.Cells.Length(shorter) > g.Cells.Length(longer) {
			shorter, longer = longer, shorter
		}
		isDeep := usual-g.Cells.Length(longer) > mostMiscounted || g.Cells.Length(shorter)-usual > mostMiscounted
		if isDeep || g.isInset(row) || g.isInset(row+1) {
			return true
		}
		if n := g.Cells.Length(shorter); n > 0 && n < g.Cells.Length(longer) {
			fillsCorners = fillsCorners && grid.Has(g.Legend.Wall, g.Cells.Row(longer)[n-1])
		}
	}
	return fillsCorners
}

// isSplitRow reports whether a row and the next are one that a line end cut in two.
func (g *builder) isSplitRow(row, width int) bool {
	if row < 0 || row+1 >= g.Cells.Rows {
		return false
	}
	first, second := len(g.Cells.Row(row)), len(g.Cells.Row(row+1))
	return max(first, second) < width && first+second >= width-1 && first+second <= width
}

func (g *builder) reportRagged() {
	s := &g.shape
	for row := s.top; row <= s.bottom && s.rectangle && !g.Canvas.Even; row++ {
		if have := len(g.Cells.Row(row)); have < s.width {
			g.Maze.Problems.Add(maze.RaggedRow, func() maze.Problem { return g.shortRow(row, have) })
		} else if n := g.Cells.Length(row); n > s.width {
			first, _ := g.Canvas.Span(maze.Cell{Row: row, Col: s.width})
			last, _ := g.Canvas.Span(maze.Cell{Row: row, Col: n - 1})
			g.Maze.Problems.Addf(maze.RaggedRow, maze.Span{Start: first.Start, End: last.End},
				"row %d has %d cells, but the grid is %d wide", row+g.Maze.Coords.Origin.Row, n, s.width)
		}
	}
}

func (g *builder) shortRow(row, have int) maze.Problem {
	s, floor, wall := &g.shape, g.Legend.Floor[0], g.Legend.Wall[0]
	problem := maze.Problem{
		Span:    g.Canvas.Line(row),
		Message: fmt.Sprintf("row %d has %d cells, but the grid is %d wide", row+g.Maze.Coords.Origin.Row, have, s.width),
	}
	if isExcluded := g.inProgram && g.Maze.Outside.Has(maze.Cell{Row: row, Col: have}); !isExcluded {
		problem.Message += "; the rest counts as floor"
	}
	const widestDoor = 3
	isCutWall := (row == s.top || row == s.bottom) && s.width-have > widestDoor
	isTunnel := g.Maze.Movement.Wrap && g.Maze.Open.Has(maze.Cell{Row: row})
	lostDoor := g.Maze.Bordered && !isCutWall && (isTunnel || g.isDoor(maze.Cell{Row: row, Col: s.width - 1}))
	wasTrimmed := g.hasBlankFloor() && (!g.Maze.Bordered || lostDoor)
	if wasSplit := s.topIsWall && g.isSplitRow(row, s.width); wasTrimmed && !wasSplit {
		problem.Weight = maze.Harmless
	}
	// Inside a border, what an editor trimmed was floor and only the last cell is wall.
	fill := wall
	if g.Maze.Bordered && row != s.top && row != s.bottom {
		fill = floor
	}
	missing := s.width - have
	problem.Fixes = g.Canvas.Pads(row, bytes.Repeat([]byte{floor}, missing), append(bytes.Repeat([]byte{fill}, missing-1), wall))
	return problem
}
