package hexwall

import (
	"strings"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

const (
	digits      = "0123456789ABCDEF"
	lowerDigits = "0123456789abcdef"
	notDigit    = 0xff
)

// wallBits holds the bit that stands for the wall on each side.
var wallBits = [...]byte{maze.Up: 1, maze.Right: 2, maze.Down: 4, maze.Left: 8}

var values = func() (table [256]byte) {
	for i := range table {
		table[i] = byte(max(strings.IndexByte(digits, byte(i)), strings.IndexByte(lowerDigits, byte(i))))
	}
	return table
}()

// hasWall is true of any character that is no digit.
func hasWall(digit byte, side maze.Side) bool { return values[digit]&wallBits[side] != 0 }

// fill reads the digits into the grid, and returns the cells that have one.
func (t *table) fill() maze.Bits {
	m := &t.maze
	present := maze.NewBits(m.Rows, m.Cols)
	for row, span := range t.rows {
		line := t.text[span.Start:span.End]
		cells := present.Row(row)
		up, right, down, left := m.Side(maze.Up).Row(row), m.Side(maze.Right).Row(row), m.Side(maze.Down).Row(row), m.Side(maze.Left).Row(row)
		for col, b := range line[:min(len(line), m.Cols)] {
			if values[b] == notDigit {
				continue
			}
			open := uint64(^values[b])
			at, shift := bitrow.Locate(col)
			cells[at] |= 1 << shift
			up[at] |= open & 1 << shift
			right[at] |= open >> 1 & 1 << shift
			down[at] |= open >> 2 & 1 << shift
			left[at] |= open >> 3 & 1 << shift
		}
		// In a row of another length, no digit is known to be in its place.
		if t.checkRow(row); len(line) != m.Cols {
			clear(cells)
		}
	}
	if first := t.rows[0]; m.Complete() && !mostly(t.text[first.Start:first.End], wallBits[maze.Up]) {
		m.Problems.Addf(maze.Syntax, first, "the first row has no wall above it, so rows are missing")
	}
	if last := t.rows[len(t.rows)-1]; !mostly(t.text[last.Start:last.End], wallBits[maze.Down]) {
		m.Problems.Addf(maze.Syntax, last, "the last row has no wall below it, so rows are missing")
	}
	return present
}

func (t *table) checkRow(row int) {
	m, span := &t.maze, t.rows[row]
	for at := span.Start; at < span.End; at++ {
		if values[t.text[at]] == notDigit {
			r, size := utf8.DecodeRune(t.text[at:])
			m.Problems.Addf(maze.Syntax, maze.Span{Start: at, End: at + size}, "%q is no hexadecimal digit", r)
			return
		}
	}
	if width := span.End - span.Start; width != m.Cols {
		m.Problems.Addf(maze.Syntax, span, "this row's length is %d, but that of the others is %d", width, m.Cols)
	}
}
