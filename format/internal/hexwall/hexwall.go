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
	"bytes"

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

// Read finds the maze at the beginning of a file.
func Read(in *reader.Input) reader.Document {
	top, comments, found := findTop(in.Text)
	if !found {
		return reader.Document{}
	}
	t := &table{text: in.Text, rows: findRows(in.Text, top)}
	m, rows := &t.maze, t.rows
	m.Format, m.Source, m.Notation, m.Coords.ColumnFirst = "hexwall", t, maze.Drawn, true
	m.Head, m.Span = rows[0], maze.Span{Start: rows[0].Start, End: rows[len(rows)-1].End}
	m.Reading = []string{"a digit is the sum of a cell's walls: 1 up, 2 right, 4 down and 8 left", "cells are (x, y), counted from 0"}
	document := reader.Document{Mazes: []*maze.Maze{m}, Format: t.format}
	settings := in.Settle(m, comments)
	declared := settings.Format == "hexwall"
	if !declared && settings.Format+settings.Preset+settings.Wall != "" {
		return reader.Document{}
	}
	settings.RejectMarkers(m)

	width := reader.UsualLength(len(rows), func(row int) int { return rows[row].End - rows[row].Start })
	var err error
	if m.Grid, err = in.NewGrid(len(rows), width, true); err != nil {
		if !in.SuggestsMaze() {
			return reader.Document{}
		}
		m.Problems.Addf(maze.TooLarge, m.Head, "%v", err)
		return document
	}
	present := t.fill()
	t.readFooter()
	if !declared && !t.isMaze(in, present) {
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
func (t *table) isMaze(in *reader.Input, present maze.Bits) bool {
	m, top := &t.maze, t.text[t.rows[0].Start:t.rows[0].End]
	tally := foursides.Count(&m.Grid, present, maze.Sides)
	walls := 2*m.Rows*m.Cols + m.Rows + m.Cols
	switch {
	case !tally.Convincing():
		return false
	case m.Cols > 1 && bytes.Count(top, top[:1]) == len(top):
		// This may be the wall of a drawn grid, which would disagree with its floor all along.
		return tally.Faults() <= 1
	case t.footer.isComplete() || in.MustHoldMaze():
		return 4*tally.Faults() <= walls
	case m.Rows < 2 || m.Rows*m.Cols < fewCells:
		return false
	}
	return 8*tally.Faults() <= walls || (in.SuggestsMaze() && 4*tally.Faults() <= walls)
}
