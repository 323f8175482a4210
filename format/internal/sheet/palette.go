package sheet

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/maze"
)

// OwnTiles returns the legend's tiles other than the usual wall and floor and
// the markers. Of other walls and floors it has only those that the grid uses.
func (l *Level) OwnTiles() (own []maze.Tile) {
	g := &l.Legend
	listed := g.Wall[:1] + g.Floor[:1] + g.Start + g.Exit + " \t" + grid.Set(l.mark)
	add := func(name string, tile byte) {
		if !grid.Has(listed, tile) {
			own, listed = append(own, maze.Tile{Name: name, Text: l.Cells.Name(tile)}), listed+grid.Set(tile)
		}
	}
	for _, kind := range g.Items {
		for _, tile := range []byte(kind.Tiles) {
			if kind.Settled {
				add(kind.Name+" in place", tile)
			} else {
				add(kind.Name, tile)
			}
		}
	}
	for _, tile := range []byte(g.Other) {
		if grid.ShapeOf(l.Cells.Rune(tile)) == grid.NoLine && tile != '_' || !l.Maze.Thin() {
			add(l.nameOf(tile), tile)
		}
	}
	for _, tile := range []byte(g.Wall + g.Floor) {
		switch {
		case !l.Cells.Holds(tile):
		case grid.Has(g.Wall, tile):
			add("wall", tile)
		default:
			add("floor", tile)
		}
	}
	return own
}

// nameOf says what a passable tile is for.
func (l *Level) nameOf(tile byte) string {
	char := l.Cells.Rune(tile)
	switch locks := l.Maze.Locks; {
	case slices.ContainsFunc(locks, func(lock maze.Lock) bool { return lock.Door == char }):
		return "door"
	case slices.ContainsFunc(locks, func(lock maze.Lock) bool { return lock.Key == char }):
		return "key"
	}
	return "tile"
}

// Stroke returns the stroke that paints cells with a wall, floor or one of [Level.OwnTiles].
func (l *Level) Stroke(tile maze.Tile, cells []maze.Cell) grid.Stroke {
	code := l.Legend.Floor[0]
	if tile.Name == "wall" {
		code = l.Legend.Wall[0]
	}
	for known := range l.Cells.Kinds() {
		if l.Cells.Name(byte(known)) == tile.Text {
			code = byte(known)
		}
	}
	return l.Cells.Stroke(code, cells...)
}

// PaintCells returns the edits of a [Level.Stroke].
func (l *Level) PaintCells(tile maze.Tile, cells []maze.Cell) ([]maze.Edit, error) {
	return l.paint([]grid.Stroke{l.Stroke(tile, cells)}), nil
}
