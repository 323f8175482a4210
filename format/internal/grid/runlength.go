package grid

import (
	"bytes"
	"slices"
	"strconv"

	"mazels/format/maze"
)

// Sokoban levels may be run-length encoded. A number repeats the tile or the
// parentheses after it, and a bar ends a row as a line end does:
//
//	                      #######
//	7#|#@2(-$).#|7#   ▶   #@-$-$.#
//	                      #######

// A short text must not ask for a huge grid.
const mostCellsPerByte, mostCountedCells = 64, 1 << 20

// OverflowMessage says what [Canvas.Overflow] means.
const OverflowMessage = "the counts ask for more cells than the limit: 64 for each byte of the level, and 1,048,576 in all"

// expand finds the rows and cells of a counted layout.
func (c *Canvas) expand() {
	c.uncut, c.lines, c.Indent = c.lines, cutAtBars(c.text, c.lines), 0
	left := min(mostCellsPerByte*int(c.uncut[len(c.uncut)-1].End-c.uncut[0].Start), mostCountedCells)
	for _, row := range c.lines {
		cells, whole := expandRow(c.text, row.Span(), left)
		c.runs, left, c.Overflow = append(c.runs, cells), left-len(cells), c.Overflow || !whole
	}
}

func cutAtBars(text []byte, lines []Line) (rows []Line) {
	for _, line := range lines {
		for {
			row, rest, found := bytes.Cut(line.In(text), []byte("|"))
			rows = append(rows, Line{line.Start, line.Start + int32(len(row))})
			if !found || len(Trim(rest)) == 0 {
				break
			}
			line.Start = line.End - int32(len(rest))
		}
	}
	return rows
}

// expandRow returns the text of each cell, count included. It ignores a count
// that would make more than most cells, and then returns false. What fits no
// pattern, such as a last digit, is a tile.
func expandRow(text []byte, row maze.Span, most int) (cells []maze.Span, whole bool) {
	type group struct{ first, count int }
	var open []group
	whole = true
	for at := row.Start; at < row.End; {
		start, repeated := at, group{len(cells), 1}
		if at = row.End - len(withoutCount(text[at:row.End])); at > start {
			repeated.count, _ = strconv.Atoi(string(text[start:at])) // too many digits give the largest number
		}
		end := at + characterSize(text[at:row.End])
		switch {
		case text[at] == '(':
			open, repeated.count = append(open, repeated), 1
		case text[at] == ')' && len(open) > 0 && at == start:
			repeated, open = open[len(open)-1], open[:len(open)-1]
		default:
			cells = append(cells, maze.Span{Start: start, End: end})
		}
		switch unit := cells[repeated.first:]; {
		case repeated.count == 1 || len(unit) == 0:
		case repeated.count > max(most-repeated.first, 0)/len(unit):
			whole = false
		default:
			cells = append(cells[:repeated.first], slices.Repeat(unit, repeated.count)...)
		}
		at = end
	}
	return cells, whole
}

// withoutCount returns a text from its first tile on.
func withoutCount(text []byte) []byte {
	for len(text) > 1 && text[0]-'0' <= 9 {
		text = text[1:]
	}
	return text
}
