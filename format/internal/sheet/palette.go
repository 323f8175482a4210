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
		name := kind.Name
		if kind.Settled && kind.Role == maze.Box {
			name += " in place"
		}
		for _, tile := range l.spellings(kind.Tiles) {
			add(name, tile)
		}
	}
	for _, tile := range []byte(g.Other + g.Terrain) {
		if isWallBelow := l.Maze.Thin() && tile == '_'; !isWallBelow {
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

// spellings returns the tiles of one kind of item that are worth offering. A
// preset may know several for one thing, such as '$' and 'b' for a box.
func (l *Level) spellings(tiles string) []byte {
	if l.Legend.Preset == nil || tiles == "" {
		return []byte(tiles)
	}
	isUsed := func(tile byte) bool { return l.Cells.Holds(tile) && !grid.Has(l.Legend.Start, tile) }
	return []byte{tiles[max(slices.IndexFunc([]byte(tiles), isUsed), 0)]}
}

// nameOf says what a passable tile is for, as far as the grid shows that.
func (l *Level) nameOf(tile byte) string {
	char, m := l.Cells.Rune(tile), &l.Maze
	switch {
	case slices.ContainsFunc(m.Locks, func(lock maze.Lock) bool { return lock.Door == char }):
		return "door"
	case slices.ContainsFunc(m.Locks, func(lock maze.Lock) bool { return lock.Key == char }):
		return "key"
	case slices.ContainsFunc(m.Movement.Teleports, func(pads maze.Tiles) bool { return pads.Tile == char }):
		return "teleporter"
	case slices.ContainsFunc(m.Movement.Arrows, func(arrows maze.Arrows) bool { return arrows.Tile == char }):
		return "one-way tile"
	case grid.Has(l.Legend.Terrain, tile):
		return "terrain"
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
