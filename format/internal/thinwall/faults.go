package thinwall

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// checkLines reports the lines that leave the lattice, and returns their number.
func (p *plan) checkLines() (crooked int) {
	for row := range p.Canvas.Rows {
		if fault := p.misplacement(row); fault != "" {
			// All that follows is out of step too.
			p.Maze.Problems.Addf(maze.Syntax, p.Canvas.Line(row), "%s", fault)
			return crooked + 1
		}
		if p.checkColumns(row) {
			crooked++
		}
	}
	return crooked
}

// checkTop reports a row of rooms right above the drawing. Its real top is then
// missing or mistyped, and what was read is only a part of it.
func (p *plan) checkTop() {
	b := &p.Block
	above, ok := b.Lines[0].Above(b.Text, 0)
	line, top := sheet.Trim(above.In(b.Text)), sheet.Trim(b.Lines[0].In(b.Text))
	first, _ := utf8.DecodeRune(line)
	if last, _ := utf8.DecodeLastRune(line); ok && roleOf(first) == vertical && first == last && utf8.RuneCount(line) == utf8.RuneCount(top) {
		p.Maze.Problems.Addf(maze.Syntax, above.Span(), "the drawing begins without a whole row of posts above this line")
	}
}

func (p *plan) isPostRow(row int) bool { return row%(p.height+1) == 0 }

// misplacement says what is wrong with a line's place in the drawing, if anything.
func (p *plan) misplacement(row int) string {
	line := p.line(row)
	switch first := p.roles[p.Canvas.At(maze.Cell{Row: row, Col: p.left})]; {
	case !p.isPostRow(row) && first == post:
		return "this should be a row of rooms; a line is missing above it"
	case p.isPostRow(row) && !p.hasPosts(row) && first == vertical && line[p.left] == '|' &&
		!slices.ContainsFunc(line, func(tile byte) bool { return p.roles[tile] == post }):
		return "this should be a row of posts; a line is missing above it"
	case row > p.rows*(p.height+1):
		return "the drawing ends without a row of posts below this line"
	}
	return ""
}

// checkColumns reports the first character of a line that is off the lattice,
// and returns whether there is one.
func (p *plan) checkColumns(row int) bool {
	line := p.line(row)
	isPosts, nextPost := p.isPostRow(row), p.left
	for col, tile := range line[:min(len(line), p.width()+1)] {
		at, role := maze.Cell{Row: row, Col: col}, p.roles[tile]
		if tile == '\t' {
			p.ReportTab(at)
			return true
		}
		if col == nextPost {
			nextPost += p.pitch
		} else if col > p.left && (role == vertical || (role == post && isPosts)) {
			span, _ := p.Canvas.Span(at)
			p.Maze.Problems.Addf(maze.Syntax, span, "%s is out of line: the posts stand every %d columns",
				p.Canvas.Quote(sheet.Set(tile)), p.pitch)
			return true
		}
	}
	return false
}

// hasInnerGap reports whether a row of posts between the top and the bottom
// lacks a wall, as that of a table never does.
func (p *plan) hasInnerGap() bool {
	for row := 1; row < p.Canvas.Rows-1; row++ {
		if p.hasPosts(row) && slices.Contains(sheet.TrimLeft(p.line(row)), sheet.Blank) {
			return true
		}
	}
	return false
}

func (p *plan) reportRagged() {
	for row := range p.Canvas.Rows {
		have, long := len(p.Canvas.Row(row)), p.line(row)
		if have < p.width() {
			p.Maze.Problems.Add(maze.RaggedRow, func() maze.Problem { return p.shortLine(row, have) })
		} else if len(long) > p.width() && (p.roles[long[p.width()]] != content || p.roles[long[len(long)-1]] == vertical) {
			p.Maze.Problems.Addf(maze.RaggedRow, p.Canvas.Line(row),
				"this line has %d characters, but the drawing is %d wide", len(long), p.width())
		}
	}
}

func (p *plan) shortLine(row, have int) maze.Problem {
	problem := maze.Problem{
		Span:    p.Canvas.Line(row),
		Message: fmt.Sprintf("this line has %d characters, but the drawing is %d wide; the rest counts as open", have, p.width()),
	}
	open, closed := make([]byte, 0, p.width()-have), make([]byte, 0, p.width()-have)
	for col := have; col < p.width(); col++ {
		switch isPosts := p.isPostRow(row); {
		case col < p.left:
			open, closed = append(open, sheet.Blank), append(closed, sheet.Blank)
		case isPosts && (col-p.left)%p.pitch == 0:
			open, closed = append(open, p.line(0)[p.left]), append(closed, p.line(0)[p.left])
		case isPosts:
			open, closed = append(open, sheet.Blank), append(closed, p.usual(horizontal))
		default:
			open, closed = append(open, sheet.Blank), append(closed, sheet.Blank)
		}
	}
	if !p.isPostRow(row) {
		closed[len(closed)-1] = p.usual(vertical)
		room := maze.Cell{Row: row / (p.height + 1), Col: p.cols - 1}
		if p.IsEndpoint(room) || slices.ContainsFunc(p.Maze.Gaps, func(gap []maze.Place) bool {
			return gap[0].Side == maze.Right && gap[0].Row <= room.Row && room.Row <= gap[len(gap)-1].Row && p.holdsEndpoint(gap)
		}) {
			problem.Weight = maze.Harmless
		}
	}
	problem.Fixes = p.Canvas.Pads(row, open, closed)
	return problem
}
