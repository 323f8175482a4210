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
	"slices"

	"mazels/format/internal/foursides"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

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
	t := &table{text: in.Text}
	m := &t.maze
	settings, seen := in.Settle(m, comments), tallyRows(in.Text, rowsFrom(in.Text, top))
	isSet, setToOther := settings.Format == "hexwall", settings.Format+settings.Preset+settings.Wall+settings.Layout != ""
	if !isSet && (setToOther || !seen.mayBeMaze()) {
		return reader.Document{}
	}
	t.rows = slices.Collect(rowsFrom(in.Text, top))
	rows := t.rows
	m.Format, m.Source, m.Notation, m.Coords.ColumnFirst = "hexwall", t, maze.Drawn, true
	m.Head, m.Span = rows[0], maze.Span{Start: rows[0].Start, End: rows[len(rows)-1].End}
	m.Reading = []string{"a digit is the sum of a cell's walls: 1 up, 2 right, 4 down and 8 left", "cells are (x, y), counted from 0"}
	document := reader.Document{Mazes: []*maze.Maze{m}, Format: t.format}
	if t.readFooter(); !isSet && !t.isMaze(in, seen) {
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
