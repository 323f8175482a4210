// Package hexwall reads mazes with one hexadecimal digit per cell, whose bits
// are its walls. The start, the exit and a path may follow:
//
//	D53
//	D56
//
//	0,0
//	0,1
//	EESWW
package hexwall

import (
	"mazels/format/internal/foursides"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Fewer cells than this agree by chance too often.
const fewCells = 9

// A table is one file. It is the [maze.Source] of its maze.
type table struct {
	text   []byte
	maze   maze.Maze
	rows   []maze.Span // without the blanks around them
	footer footer
}

// Read finds the maze that a file begins with.
func Read(in *reader.Input) reader.Document {
	declared := in.Config.Format == "hexwall"
	if !declared && (in.Config.Wall != "" || in.Config.Preset != "") {
		return reader.Document{}
	}
	rows := findRows(in.Text, declared)
	if rows == nil {
		return reader.Document{}
	}
	t := &table{text: in.Text, rows: rows}
	m := &t.maze
	m.Format, m.Source, m.Notation, m.Coords.ColumnFirst = "hexwall", t, maze.Drawn, true
	m.Head, m.Span = rows[0], maze.Span{Start: rows[0].Start, End: rows[len(rows)-1].End}
	m.Reading = []string{"a digit is the sum of a cell's walls: 1 up, 2 right, 4 down and 8 left", "cells are (x, y), counted from 0"}
	document := reader.Document{Mazes: []*maze.Maze{m}, Format: t.format}
	settings := in.Settle(m, nil)
	settings.RejectMarkers(m)

	var err error
	if m.Grid, err = in.NewGrid(len(rows), usualWidth(rows), true); err != nil {
		if !in.SuggestsMaze() {
			return reader.Document{}
		}
		m.Problems.Addf(maze.TooLarge, m.Head, "%v", err)
		return document
	}
	present := t.fill()
	t.readFooter()
	if !declared && !t.isMaze(present, in.SuggestsMaze() || len(t.footer.pairs) == 2) {
		return reader.Document{}
	}
	foursides.MarkOpen(&m.Grid, present)
	m.Starts, m.Exits = foursides.Corners(&m.Grid, present)
	t.placeListed()
	settings.PlaceEndpoints(m)
	foursides.OpenEndpoints(m, present)
	if m.Complete() {
		m.Gaps = foursides.Gaps(&m.Grid)
	}
	return document
}

// isMaze tells a maze from hashes and dumps, in which half of the sides
// disagree. With a name or endpoints that speak for it, it may have more slips.
func (t *table) isMaze(present maze.Bits, likely bool) bool {
	m := &t.maze
	tally := foursides.Count(&m.Grid, present, maze.Sides)
	walls := 2*m.Rows*m.Cols + m.Rows + m.Cols
	if likely {
		return tally.Convincing() && 4*tally.Faults() <= walls
	}
	return tally.Convincing() && 8*tally.Faults() <= walls && m.Rows > 1 && m.Rows*m.Cols >= fewCells
}
