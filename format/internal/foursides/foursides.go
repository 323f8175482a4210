// Package foursides completes a thin-wall maze whose text gives all four sides
// of each cell, so that every inner wall is stated twice. In its functions,
// present holds the cells that the text has.
package foursides

import (
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// MarkOpen marks the cells that have a way in or out. The others are solid blocks.
func MarkOpen(g *maze.Grid, present maze.Bits) {
	for row := range g.Rows {
		left, right := g.Side(maze.Left).Row(row), g.Side(maze.Right).Row(row)
		up, down, open := g.Side(maze.Up).Row(row), g.Side(maze.Down).Row(row), g.Open.Row(row)
		for i, word := range present.Row(row) {
			ways := left[i] | right[i] | up[i] | down[i] | bitrow.RightOf(left, i) | bitrow.LeftOf(right, i)
			if row > 0 {
				ways |= g.Side(maze.Down).Row(row - 1)[i]
			}
			if row+1 < g.Rows {
				ways |= g.Side(maze.Up).Row(row + 1)[i]
			}
			open[i] = word & ways
		}
	}
}

// Corners returns the upper-left and the lower-right corner as assumed
// endpoints. One that the text lacks is left out, and both are if both are solid.
func Corners(g *maze.Grid, present maze.Bits) (first, last []maze.Endpoint) {
	upperLeft, lowerRight := maze.Cell{}, maze.Cell{Row: g.Rows - 1, Col: g.Cols - 1}
	if !g.Open.Has(upperLeft) && !g.Open.Has(lowerRight) {
		return nil, nil
	}
	if present.Has(upperLeft) {
		first = []maze.Endpoint{{Cell: upperLeft, Assumed: true, Origin: "the upper-left corner"}}
	}
	if present.Has(lowerRight) {
		last = []maze.Endpoint{{Cell: lowerRight, Assumed: true, Origin: "the lower-right corner"}}
	}
	return first, last
}

// OpenEndpoints keeps a walled-in endpoint from passing for a solid block.
func OpenEndpoints(m *maze.Maze, present maze.Bits) {
	for _, endpoints := range [][]maze.Endpoint{m.Starts, m.Exits} {
		for _, e := range endpoints {
			if present.Has(e.Cell) {
				m.Open.Set(e.Cell, true)
			}
		}
	}
}

// Gaps returns each side that opens off the grid, as a gap of its own.
func Gaps(g *maze.Grid) (gaps [][]maze.Place) {
	border(g, g.Side, func(p maze.Place) { gaps = append(gaps, []maze.Place{p}) })
	return gaps
}

// border visits each side that faces off the grid and is in the set for that
// side. It skips empty words, since one mistyped key can make rows of millions.
func border(g *maze.Grid, set func(maze.Side) maze.Bits, visit func(maze.Place)) {
	along := func(row int, side maze.Side) {
		for col := range bitrow.Columns(set(side).Row(row)) {
			visit(maze.Place{Cell: maze.Cell{Row: row, Col: col}, Side: side})
		}
	}
	along(0, maze.Up)
	left, right := set(maze.Left), set(maze.Right)
	for row := range g.Rows {
		if c := (maze.Cell{Row: row}); left.Has(c) {
			visit(maze.Place{Cell: c, Side: maze.Left})
		}
		if c := (maze.Cell{Row: row, Col: g.Cols - 1}); right.Has(c) {
			visit(maze.Place{Cell: c, Side: maze.Right})
		}
	}
	along(g.Rows-1, maze.Down)
}

// Changed returns the cells whose text must change to turn one grid into the other.
func Changed(old, want *maze.Grid) maze.Bits {
	changed := maze.NewBits(old.Rows, old.Cols)
	mark := func(a, b maze.Bits) {
		for row := range old.Rows {
			words, other := changed.Row(row), b.Row(row)
			for i, word := range a.Row(row) {
				words[i] |= word ^ other[i]
			}
		}
	}
	mark(old.Open, want.Open)
	for _, side := range maze.Sides {
		mark(old.Side(side), want.Side(side))
	}
	return changed
}
