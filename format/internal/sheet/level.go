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

// CoordsOf returns the coordinates of the drawings in an input.
func CoordsOf(in *reader.Input) maze.Coords {
	if in.InProgram {
		return maze.Coords{Brackets: true}
	}
	return Coords
}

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
	m.Format, m.Coords, m.Notation = format, CoordsOf(in), maze.Drawn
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
	g.Other, g.Terrain = t.Encode(s.DoorTiles()+s.MovingTiles()), t.Encode(s.CostlyTiles())
	return g
}

// Note adds a phrase to what the maze says about how it was read.
func (l *Level) Note(phrase string) { l.Maze.Reading = append(l.Maze.Reading, phrase) }

// PlaceItems sets the maze's items and locks.
func (l *Level) PlaceItems(census *grid.Census, s *reader.Settings) {
	m := &l.Maze
	for _, kind := range l.Legend.Items {
		if census.Sum(kind.Tiles) > 0 {
			m.Items = append(m.Items, maze.Items{Name: kind.Name, Cells: l.Cells.Find(kind.Tiles), Settled: kind.Settled, Role: kind.Role})
		}
	}
	for _, lock := range s.Doors {
		lock.Doors = l.cellsOf(census, l.Cells.Encode(string(lock.Door)))
		lock.Keys = l.cellsOf(census, l.Cells.Encode(string(lock.Key)))
		if len(lock.Doors) > 0 {
			m.Locks = append(m.Locks, lock)
		}
	}
	m.Movement.SpendKeys = s.SpendsKeys() && len(m.Locks) > 0
}

// placeMovement sets the maze's pads, arrows and terrain. A kind that the grid
// lacks is left out, so that such a maze stays plain.
func (l *Level) placeMovement(census *grid.Census, s *reader.Settings) {
	m, rules := &l.Maze, &l.Maze.Movement
	if err := s.CheckMovingTiles(); err != nil {
		m.Problems.Addf(maze.Syntax, m.Head, "%v", err)
		return
	}
	find := func(tiles *maze.Tiles) bool {
		set := l.Cells.Encode(string(tiles.Tile))
		if census.Sum(set) > 0 {
			tiles.Cells = l.Cells.Find(set)
		}
		return census.Sum(set) > 0
	}
	for _, tile := range s.Teleports {
		if pads := (maze.Tiles{Tile: tile}); find(&pads) {
			rules.Teleports = append(rules.Teleports, pads)
		}
	}
	for _, arrows := range s.Arrows {
		if find(&arrows.Tiles) {
			rules.Arrows = append(rules.Arrows, arrows)
		}
	}
	for _, terrain := range s.Terrain {
		if terrain.Cost != 1 && find(&terrain.Tiles) {
			rules.Terrain = append(rules.Terrain, terrain)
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
		kind, fault := maze.UnknownTile, "is not in the legend, so it counts as floor"
		if p := l.Legend.Preset; p != nil && p.Strict {
			kind, fault = maze.TileCount, "is no tile of a "+p.Name+" level"
		}
		l.Maze.Problems.Addf(kind, span, "%s %s; the settings wall, floor, items and doors give it a meaning", l.Cells.Quote(grid.Set(tile)), fault)
	}
}

// ReportTab reports the tab at a cell of the canvas.
func (l *Level) ReportTab(at maze.Cell) {
	span, _ := l.Canvas.Span(at)
	l.Maze.Problems.Addf(maze.Syntax, span, "a tab inside the grid could stand for any number of cells; replace it with spaces")
}
