package analysis

import (
	"iter"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// The functions here look at the passages of 64 cells at a time.

// A merge combines the two facing sides of each wall.
type merge func(near, far uint64) uint64

func eitherOpen(near, far uint64) uint64  { return near | far }
func onlyOneOpen(near, far uint64) uint64 { return near ^ far }

// linksLeft fills out with the open cells of a row whose left neighbour is open
// and, in a thin-wall maze, whose wall to it passes the merge.
func linksLeft(g *maze.Grid, row int, sides merge, out []uint64) {
	open := g.Open.Row(row)
	for i := range open {
		out[i] = open[i] & bitrow.LeftOf(open, i)
	}
	if g.Thin() {
		left, right := g.Side(maze.Left).Row(row), g.Side(maze.Right).Row(row)
		for i := range open {
			out[i] &= sides(left[i], bitrow.LeftOf(right, i))
		}
	}
}

// linksUp is [linksLeft] for the neighbour above. The row may be just off the grid.
func linksUp(g *maze.Grid, row int, sides merge, out []uint64) {
	if row == 0 || row == g.Rows {
		clear(out)
		return
	}
	open, above := g.Open.Row(row), g.Open.Row(row-1)
	for i := range open {
		out[i] = open[i] & above[i]
	}
	if g.Thin() {
		up, down := g.Side(maze.Up).Row(row), g.Side(maze.Down).Row(row-1)
		for i := range open {
			out[i] &= sides(up[i], down[i])
		}
	}
}

// entered fills out with the cells of a thin-wall row that an open neighbour
// opens into. It may have a bit past the last column.
func entered(g *maze.Grid, row int, out []uint64) {
	open, left, right := g.Open.Row(row), g.Side(maze.Left).Row(row), g.Side(maze.Right).Row(row)
	for i := range open {
		out[i] = bitrow.LeftOf(open, i)&bitrow.LeftOf(right, i) | bitrow.RightOf(open, i)&bitrow.RightOf(left, i)
	}
	for _, side := range []maze.Side{maze.Up, maze.Down} {
		if from := (maze.Cell{Row: row}).Step(side); g.Contains(from) {
			ways := g.Side(side.Opposite()).Row(from.Row)
			for i, word := range g.Open.Row(from.Row) {
				out[i] |= word & ways[i]
			}
		}
	}
}

// oneWayPassages yields the open side of each pair of open neighbours that
// disagree about the wall between them.
func oneWayPassages(g *maze.Grid) iter.Seq[maze.Place] {
	return func(yield func(maze.Place) bool) {
		if !g.Thin() {
			return
		}
		words := make([]uint64, bitrow.Words(g.Cols))
		emit := func(row int, side maze.Side) bool {
			for col := range bitrow.Columns(words) {
				p := maze.Place{Cell: maze.Cell{Row: row, Col: col}, Side: side}
				if g.IsWall(p) {
					p = p.Facing()
				}
				if !yield(p) {
					return false
				}
			}
			return true
		}
		for row := range g.Rows {
			if linksUp(g, row, onlyOneOpen, words); !emit(row, maze.Up) {
				return
			}
			if linksLeft(g, row, onlyOneOpen, words); !emit(row, maze.Left) {
				return
			}
		}
	}
}
