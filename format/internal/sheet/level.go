package sheet

import (
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Coords are the coordinates of a drawing: (row, column), from 1.
var Coords = maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}}

// A Legend says what the tiles of a grid mean. Its strings are sets of tiles.
// The first tile of a set is the one that edits write.
type Legend struct {
	Wall, Floor string
	Start, Exit string
	Items       []ItemKind
	Marks       string // may draw a path, in order of preference
	Other       string // passable, and no part of any of the above
	// Stack is a tile for two things in one cell, then the start's tile and the other.
	Stack string
	// Complete says that no other tile is guessed to be a marker.
	Complete bool
}

// An ItemKind is the tiles that stand for one kind of [maze.Items].
type ItemKind struct {
	Name, Tiles string
	Settled     bool
}

// Knows reports whether the tile has a meaning.
func (g *Legend) Knows(tile byte) bool {
	return Has(g.Wall, tile) || Has(g.Floor, tile) || g.Reserves(tile)
}

// Reserves reports whether the tile means something other than wall or floor.
func (g *Legend) Reserves(tile byte) bool {
	return Has(g.Start, tile) || Has(g.Exit, tile) || Has(g.Other, tile) ||
		slices.ContainsFunc(g.Items, func(kind ItemKind) bool { return Has(kind.Tiles, tile) })
}

// A Level is a drawn maze and what it takes to edit it.
type Level struct {
	Maze   maze.Maze
	Block  Block
	Header Header
	Canvas Canvas
	Cells  *Tiles // one for each cell of the maze
	Legend Legend
	Preset string // that gave the legend, if any
	// Project turns strokes over cells into strokes over the canvas. It is nil
	// if the two are the same.
	Project func([]Stroke) []Stroke
	// Unterminated says that the loaders of this kind of file expect no final newline.
	Unterminated bool

	startSpots, exitSpots []reader.Spot
	marks                 maze.Bits // the cells of the drawn path
	mark                  byte      // their tile, or zero
}

// NewLevel returns a level with what is known before its cells are read, and
// its settings. The caller sets Maze.Source.
func NewLevel(in *reader.Input, b Block, format string) (*Level, reader.Settings) {
	l := &Level{Block: b, Header: readHeader(&b)}
	m := &l.Maze
	m.Format, m.Coords, m.Notation = format, Coords, maze.Drawn
	m.Head = b.Lines[0].Span()
	m.Span = maze.Span{Start: int(l.Header.top.Start), End: int(b.Lines[len(b.Lines)-1].End)}
	settings := in.Settle(m, b.Comments)
	l.startSpots, l.exitSpots = settings.Start, settings.Exits
	return l, settings
}

// Note adds a phrase to what the maze says about how it was read.
func (l *Level) Note(phrase string) { l.Maze.Reading = append(l.Maze.Reading, phrase) }

// Obey lays the settings over the legend. A character that they name loses any
// other meaning.
func (l *Level) Obey(s *reader.Settings) {
	g, named := &l.Legend, l.Cells.Encode(tilesOf(s))
	if named == "" {
		return
	}
	g.Items = slices.Clone(g.Items)
	for i := range g.Items {
		g.Items[i].Tiles = without(g.Items[i].Tiles, named)
	}
	for _, set := range []*string{&g.Wall, &g.Floor, &g.Start, &g.Exit, &g.Marks, &g.Other} {
		*set = without(*set, named)
	}
	replace := func(set *string, characters string) {
		if characters != "" {
			*set = l.Cells.Encode(characters)
		}
	}
	replace(&g.Wall, s.Wall)
	replace(&g.Start, markersOf(s.Start))
	replace(&g.Exit, markersOf(s.Exits))
	g.Floor = l.Cells.Encode(s.Floor) + g.Floor
	if s.Items != "" {
		g.Items = append(g.Items, ItemKind{Name: "item", Tiles: l.Cells.Encode(s.Items)})
	}
	for _, lock := range s.Doors {
		g.Other += l.Cells.Encode(string(lock.Door) + string(lock.Key))
	}
}

func without(set, unwanted string) string {
	return string(slices.DeleteFunc([]byte(set), func(tile byte) bool { return Has(unwanted, tile) }))
}

// Furnish sets the maze's items and locks.
func (l *Level) Furnish(census *Census, s *reader.Settings) {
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

func (l *Level) cellsOf(census *Census, set string) []maze.Cell {
	if census.Sum(set) == 0 {
		return nil
	}
	return slices.Collect(l.Cells.Find(set).All())
}

// Strangers returns the tiles of the grid that have no meaning.
func (l *Level) Strangers(census *Census) string {
	var found []byte
	for _, tile := range census.Kinds() {
		if tile != l.mark && !l.Legend.Knows(tile) {
			found = append(found, tile)
		}
	}
	return string(found)
}

// ReportStrangers reports each of the tiles at its first cell.
func (l *Level) ReportStrangers(census *Census, strangers string) {
	for i := range len(strangers) {
		span, _ := l.Maze.Source.Span(maze.Place{Cell: census.First(strangers[i])})
		l.Maze.Problems.Addf(maze.UnknownTile, span,
			"%s is not in the legend, so it counts as floor; the settings wall, floor, items and doors give it a meaning",
			l.Cells.Quote(strangers[i:i+1]))
	}
}

// ReportTab reports the tab at a cell of the canvas.
func (l *Level) ReportTab(at maze.Cell) {
	span, _ := l.Canvas.Span(at)
	l.Maze.Problems.Addf(maze.Syntax, span, "a tab inside the grid could stand for any number of cells; replace it with spaces")
}
