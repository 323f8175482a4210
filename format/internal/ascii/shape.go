package ascii

import (
	"bytes"
	"fmt"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// A shape is the outline of a grid's text.
type shape struct {
	top, bottom int  // the first and last row that is not blank
	longest     int  // length of the longest row, without trailing blanks
	width       int  // length that the rows should have
	even        bool // all rows have one length
	rectangle   bool // a row of another length is a mistake
	lidded      bool // the top row is a wall
}

// length returns the number of cells in a row, up to the last that is not blank.
func (g *grid) length(row int) int {
	tiles := g.Cells.Row(row)
	n := len(tiles)
	for n > 0 && isBlank(tiles[n-1]) {
		n--
	}
	return n
}

func isBlank(tile byte) bool { return tile == sheet.Blank || tile == '\t' }

// measure sets the grid's width: that of all its rows if they agree, and else
// that of the longest without trailing blanks.
func (g *grid) measure() {
	t, s := g.Cells, &g.shape
	s.top, s.even = -1, true
	for row := range t.Rows {
		n, tiles := g.length(row), t.Row(row)
		s.even = s.even && len(tiles) == t.Cols && (n == len(tiles) || tiles[len(tiles)-1] != '\t')
		if n > 0 {
			s.longest, s.bottom = max(s.longest, n), row
			if s.top < 0 {
				s.top = row
			}
		}
	}
	if s.top = max(s.top, 0); !s.even {
		t.Cols = s.longest
	}
	s.width, s.rectangle = s.longest, s.even
}

// isLidded reports whether the top row is mostly wall.
func (g *grid) isLidded(walls string) bool {
	count := 0
	for i := range len(walls) {
		count += bytes.Count(g.Cells.Row(g.shape.top), []byte{walls[i]})
	}
	return 3*count >= 2*g.length(g.shape.top)
}

// findRectangle decides whether rows of other lengths are mistakes or the
// outline of the maze, once the walls are known.
func (g *grid) findRectangle() {
	s := &g.shape
	s.lidded = g.isLidded(g.Legend.Wall)
	if s.even || g.isIrregular() {
		return
	}
	usual, count := g.usualLength()
	if top := g.length(s.top); 2*count <= s.bottom-s.top+1 {
		if top != g.length(s.bottom) || !s.lidded || g.isInset(s.top) {
			return
		}
		usual = top
	}
	if !s.lidded && g.hasBlankFloor() {
		s.rectangle = usual == s.longest // trimming can explain any shorter row, and no longer one
		return
	}
	if s.rectangle = !s.lidded || !g.isStepped(usual); s.rectangle {
		s.width = usual
	}
}

// usualLength returns the length that most rows have, if there is one, and
// how many have it.
func (g *grid) usualLength() (usual, count int) {
	s := &g.shape
	usual = reader.UsualLength(s.bottom-s.top+1, func(row int) int { return g.length(s.top + row) })
	for row := s.top; row <= s.bottom; row++ {
		if g.length(row) == usual {
			count++
		}
	}
	return usual, count
}

func (g *grid) isInset(row int) bool {
	return g.length(row) > 0 && g.Cells.Row(row)[0] == sheet.Blank
}

// isStepped reports whether the outer wall leaves the rectangle on purpose:
// for several rows together, or at corners that are rounded on both sides.
func (g *grid) isStepped(usual int) bool {
	s := &g.shape
	strays := func(row int) bool {
		n := g.length(row)
		return n != usual && n > 0 && (len(g.Cells.Row(row)) != usual || g.isInset(row)) && sheet.Has(g.Legend.Wall, g.Cells.Row(row)[n-1])
	}
	for row := s.top; row < s.bottom; row++ {
		if strays(row) && strays(row+1) {
			return true
		}
	}
	// A short lid is whole if the row beside it closes the rest.
	closes := func(lid, beside int) bool {
		n, tiles := g.length(lid), g.Cells.Row(beside)
		return n < usual-1 && len(tiles) >= usual &&
			!slices.ContainsFunc(tiles[max(n-1, 0):usual], func(tile byte) bool { return !sheet.Has(g.Legend.Wall, tile) })
	}
	return (strays(s.top) && (g.isInset(s.top) || closes(s.top, min(s.top+1, s.bottom)))) ||
		(strays(s.bottom) && (g.isInset(s.bottom) || closes(s.bottom, max(s.bottom-1, s.top))))
}

func (g *grid) reportRagged() {
	s := &g.shape
	for row := s.top; row <= s.bottom && s.rectangle && !s.even; row++ {
		if have := len(g.Cells.Row(row)); have < s.width {
			g.Maze.Problems.Add(maze.RaggedRow, func() maze.Problem { return g.shortRow(row, have) })
		} else if n := g.length(row); n > s.width {
			first, _ := g.Canvas.Span(maze.Cell{Row: row, Col: s.width})
			last, _ := g.Canvas.Span(maze.Cell{Row: row, Col: n - 1})
			g.Maze.Problems.Addf(maze.RaggedRow, maze.Span{Start: first.Start, End: last.End},
				"row %d has %d cells, but the grid is %d wide", row+1, n, s.width)
		}
	}
}

func (g *grid) shortRow(row, have int) maze.Problem {
	s, floor, wall := &g.shape, g.Legend.Floor[0], g.Legend.Wall[0]
	problem := maze.Problem{
		Span:    g.Canvas.Line(row),
		Message: fmt.Sprintf("row %d has %d cells, but the grid is %d wide; the rest counts as floor", row+1, have, s.width),
	}
	if g.hasBlankFloor() && (!g.Maze.Bordered || g.isDoor(maze.Cell{Row: row, Col: s.width - 1})) {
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
