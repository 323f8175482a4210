package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/spell"
)

// A tiledSource is a [maze.Source] whose cells are written as the tiles of a legend.
type tiledSource interface {
	// OwnTiles returns the legend's tiles other than the four of every maze.
	OwnTiles() []maze.Tile
	// PaintCells writes a wall, floor or one of its own tiles over whatever the cells hold.
	PaintCells(tile maze.Tile, cells []maze.Cell) ([]maze.Edit, error)
}

var (
	wallTile  = maze.Tile{Name: "wall"}
	floorTile = maze.Tile{Name: "floor"}
	startTile = maze.Tile{Name: "start"}
	exitTile  = maze.Tile{Name: "exit"}
)

// Palette returns what m can be painted with: wall, floor, start and exit, and
// then the tiles of its legend. A maze that is not known for sure has none.
func Palette(m *maze.Maze) []maze.Tile {
	if checkDrawable(m) != nil {
		return nil
	}
	tiles := []maze.Tile{wallTile, floorTile, startTile, exitTile}
	if source, ok := m.Source.(tiledSource); ok {
		tiles = append(tiles, source.OwnTiles()...)
	}
	return tiles
}

// Paint returns the edits that put a tile of the [Palette], given by its name or
// its text, in some places of m, whatever they hold. The start or the exit moves
// to the last of them. Where walls are thin, wall and floor apply to the sides
// among the places or, if there are none, to whole cells. Like [File.Change], it
// reads the result back.
func (f *File) Paint(m *maze.Maze, name string, places []maze.Place) ([]maze.Edit, error) {
	if err := checkDrawable(m); err != nil {
		return nil, err
	}
	tile, err := findTile(Palette(m), name)
	if err != nil {
		return nil, err
	}
	var cells []maze.Cell
	var sides []maze.Place
	for _, p := range places {
		switch {
		case !m.Contains(p.Cell):
			return nil, fmt.Errorf("%s is outside the maze", m.Coords.Label(p.Cell))
		case p.Side == maze.Whole:
			cells = append(cells, p.Cell)
		default:
			sides = append(sides, p)
		}
	}
	switch {
	case sides != nil && (tile == wallTile || tile == floorTile):
		return f.Change(m, maze.SetWalls{Places: sides, Open: tile == floorTile})
	case cells == nil:
		return nil, fmt.Errorf("there is no cell to paint with %s", tile.Name)
	case tile == startTile || tile == exitTile:
		return f.paintEndpoint(m, tile, cells[len(cells)-1])
	}
	edits, _, err := f.paintCells(m, tile, cells)
	return edits, err
}

func findTile(palette []maze.Tile, name string) (maze.Tile, error) {
	var names []string
	for _, tile := range palette {
		if name != "" && (tile.Name == name || tile.Text == name) {
			return tile, nil
		}
		names = append(names, tile.Name)
	}
	return maze.Tile{}, spell.Unknown("tile", name, slices.Compact(names))
}

// paintCells also returns the file as it is afterwards.
func (f *File) paintCells(m *maze.Maze, tile maze.Tile, cells []maze.Cell) (edits []maze.Edit, after *File, err error) {
	walls := maze.SetWalls{Open: tile.Name != wallTile.Name}
	for _, c := range cells {
		walls.Places = append(walls.Places, maze.Place{Cell: c})
	}
	// A solid room is more than a tile: it has walls around it.
	changesRooms := m.Thin() && (!walls.Open || slices.ContainsFunc(walls.Places, m.IsWall))
	if source, ok := m.Source.(tiledSource); ok && !changesRooms {
		edits, err = source.PaintCells(tile, cells)
	} else if tile.Text == "" {
		edits, err = m.Source.Edits(walls)
	} else {
		err = errors.New("a solid room must be painted with floor first")
	}
	if err != nil || len(edits) == 0 {
		return nil, f, err
	}
	if after, err = f.readBackOne(m, edits); err != nil {
		return nil, nil, err
	}
	if want := m.With(walls); !after.Mazes[m.Number-1].SameWalls(&want) {
		return nil, nil, errOtherWalls
	}
	return edits, after, nil
}

// paintEndpoint clears the cell first, if it holds something that the endpoint may not replace.
func (f *File) paintEndpoint(m *maze.Maze, tile maze.Tile, c maze.Cell) ([]maze.Edit, error) {
	var change maze.Change = maze.SetStart{Cell: c}
	if tile == exitTile {
		change = maze.SetExit{Cell: c}
	}
	if m.Open.Has(c) {
		if edits, err := f.Change(m, change); err == nil {
			return edits, nil
		}
	}
	_, cleared, err := f.paintCells(m, floorTile, []maze.Cell{c})
	if err != nil {
		return nil, err
	}
	edits, err := cleared.Change(cleared.Mazes[m.Number-1], change)
	if err != nil {
		return nil, err
	}
	text, err := maze.Apply(cleared.Text, edits)
	if err != nil || bytes.Equal(text, f.Text) {
		return nil, err
	}
	start, end, changed := lines.Difference(f.Text, text)
	return reader.AppendEdit(nil, f.Text, maze.Span{Start: start, End: end}, changed), nil
}
