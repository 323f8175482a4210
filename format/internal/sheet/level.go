// Package sheet holds what drawn mazes share once their legend is known:
// endpoints, items, drawn paths, edits and formatting. It guesses nothing.
package sheet

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
)

// Coords are the coordinates of a drawing: (row, column), from 1.
var Coords = maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}}

// A Level is a drawn maze and what it takes to edit it.
type Level struct {
	Maze   maze.Maze
	Block  textgrid.Block
	Canvas *grid.Canvas
	Cells  *grid.Tiles // one for each cell of the maze
	Legend legend.Legend
	// Project turns strokes over cells into strokes over the canvas. It is nil
	// if the two are the same.
	Project func([]grid.Stroke) []grid.Stroke

	startSpots, exitSpots []reader.Spot
	marks                 maze.Bits // the cells of the drawn path
	mark                  byte      // their tile, or zero
}

// NewLevel returns a level with what is known before its cells are read, and
// its settings. The caller sets Maze.Source.
func NewLevel(in *reader.Input, b textgrid.Block, canvas *grid.Canvas, format string) (*Level, reader.Settings) {
	l := &Level{Block: b, Canvas: canvas, Cells: &canvas.Tiles}
	m := &l.Maze
	m.Format, m.Coords, m.Notation = format, Coords, maze.Drawn
	m.Head, m.Span = b.Lines[0].Span(), b.Span()
	settings := in.Settle(m, b.Comments)
	l.startSpots, l.exitSpots = settings.Start, settings.Exits
	return l, settings
}

// Given returns the legend that the settings give, in the tiles of a grid.
func Given(s *reader.Settings, t *grid.Tiles) (g legend.Legend) {
	if s.Tiles() == "" {
		return g
	}
	g.Wall, g.Floor = t.Encode(s.Wall), t.Encode(s.Floor)
	g.Start, g.Exit = t.Encode(reader.Markers(s.Start)), t.Encode(reader.Markers(s.Exits))
	if s.Items != "" {
		g.Items = []legend.ItemKind{{Name: "item", Tiles: t.Encode(s.Items)}}
	}
	for _, lock := range s.Doors {
		g.Other += t.Encode(string(lock.Door) + string(lock.Key))
	}
	return g
}

// Note adds a phrase to what the maze says about how it was read.
func (l *Level) Note(phrase string) { l.Maze.Reading = append(l.Maze.Reading, phrase) }

// PlaceItems sets the maze's items and locks.
func (l *Level) PlaceItems(census *grid.Census, s *reader.Settings) {
	m := &l.Maze
	for _, kind := range l.Legend.Items {
		if census.Sum(kind.Tiles) > 0 {
			m.Items = append(m.Items, maze.Items{Name: kind.Name, Cells: l.Cells.Find(kind.Tiles), Settled: kind.Settled})
		}
	}
	for _, lock := range s.Doors {
		lock.Doors = l.cellsOf(census, l.Cells.Encode(string(lock.Door)))
		lock.Keys = l.cellsOf(census, l.Cells.Encode(string(lock.Key)))
		if len(lock.Doors) > 0 {
			m.Locks = append(m.Locks, lock)
		}
	}
}

func (l *Level) cellsOf(census *grid.Census, set string) []maze.Cell {
	if census.Sum(set) == 0 {
		return nil
	}
	return slices.Collect(l.Cells.Find(set).All())
}

// IsUnknown reports whether a tile has no meaning, not even as the mark of the path.
func (l *Level) IsUnknown(tile byte) bool { return tile != l.mark && !l.Legend.Knows(tile) }

// ReportUnknown reports each tile without a meaning at its first cell.
func (l *Level) ReportUnknown(census *grid.Census) {
	for _, tile := range census.Kinds() {
		if !l.IsUnknown(tile) {
			continue
		}
		span, _ := l.Maze.Source.Span(maze.Place{Cell: census.First(tile)})
		l.Maze.Problems.Addf(maze.UnknownTile, span,
			"%s is not in the legend, so it counts as floor; the settings wall, floor, items and doors give it a meaning",
			l.Cells.Quote(grid.Set(tile)))
	}
}

// ReportTab reports the tab at a cell of the canvas.
func (l *Level) ReportTab(at maze.Cell) {
	span, _ := l.Canvas.Span(at)
	l.Maze.Problems.Addf(maze.Syntax, span, "a tab inside the grid could stand for any number of cells; replace it with spaces")
}
