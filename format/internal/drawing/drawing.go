// Package drawing draws mazes in plain characters, for the formats whose text
// is no picture. Path blocks in users' files hold these drawings, so a change
// to them makes those blocks look out of date.
package drawing

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"mazels/format/maze"
)

// Lines draws m with the path marked. No line ends in a space.
func Lines(m *maze.Maze, path []maze.Cell) []string {
	onPath := maze.NewBits(m.Rows, m.Cols)
	for _, c := range path {
		if m.Contains(c) {
			onPath.Set(c, true)
		}
	}
	if !m.Thin() {
		return table(m, onPath)
	}
	return Lattice(&m.Grid, func(c maze.Cell) byte {
		if onPath.Has(c) {
			return '*'
		}
		return ' '
	})
}

// table draws a block maze in a numbered frame. Column numbers show their last
// digit, so that cells stay two characters apart.
func table(m *maze.Maze, onPath maze.Bits) []string {
	margin := len(strconv.Itoa(m.Rows - 1 + m.Coords.Origin.Row))
	indent := strings.Repeat(" ", margin+1)
	header := []byte(indent)
	for col := range m.Cols {
		header = append(header, ' ', byte('0'+(col+m.Coords.Origin.Col)%10))
	}
	rule := indent + "+" + strings.Repeat("-", max(2*m.Cols-1, 0)) + "+"
	out := []string{string(header), rule}
	for row := range m.Rows {
		line := fmt.Appendf(nil, "%*d |", margin, row+m.Coords.Origin.Row)
		for col := range m.Cols {
			switch c := (maze.Cell{Row: row, Col: col}); {
			case !m.Open.Has(c):
				line = append(line, "x "...)
			case onPath.Has(c):
				line = append(line, "* "...)
			default:
				line = append(line, ". "...)
			}
		}
		line[len(line)-1] = '|'
		out = append(out, string(line))
	}
	return append(out, rule)
}

// Lattice draws a thin-wall maze with "+---+" walls. mark gives the character
// in the middle of each open cell. A solid cell is filled with "###", and a
// one-way passage is an arrow.
func Lattice(g *maze.Grid, mark func(maze.Cell) byte) []string {
	out := make([]string, 0, 2*g.Rows+1)
	for row := range g.Rows + 1 {
		var top, middle []byte
		for col := range g.Cols + 1 {
			c := maze.Cell{Row: row, Col: col}
			top = append(top, '+')
			middle = append(middle, wall(g, maze.Place{Cell: c, Side: maze.Left}, "|", "<", ">", " ")...)
			if col == g.Cols {
				break
			}
			top = append(top, wall(g, maze.Place{Cell: c, Side: maze.Up}, "---", " ^ ", " v ", "   ")...)
			if g.Open.Has(c) {
				middle = append(middle, ' ', mark(c), ' ')
			} else {
				middle = append(middle, "###"...)
			}
		}
		out = append(out, string(top))
		if row < g.Rows {
			out = append(out, string(bytes.TrimRight(middle, " ")))
		}
	}
	return out
}

// wall picks the text for the wall at p, whose cell may be just off the grid.
func wall(g *maze.Grid, p maze.Place, closed, outward, inward, open string) string {
	facing := p.Facing()
	out, in := !g.IsWall(p), !g.IsWall(facing)
	switch {
	case !out && !in:
		return closed
	case out && in, !g.Contains(p.Cell), !g.Contains(facing.Cell):
		return open
	case out:
		return outward
	}
	return inward
}
