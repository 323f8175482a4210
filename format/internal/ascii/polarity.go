package ascii

import (
	"fmt"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// People draw floor with these about as often as walls.
const fickleWalls = "1*"

// A twoTone is a grid that is mostly two tiles, either of which could be the wall.
type twoTone struct {
	*grid
	wall, floor byte // as they are usually meant
}

// pairWith returns the grid's two tones, or false if the floor leaves no doubt
// about the wall.
func (g *grid) pairWith(wall byte) (twoTone, bool) {
	floor := g.mostFrequent(func(tile byte) bool { return tile != wall && !g.isNamed(tile) })
	plain := sheet.Has(" .", floor) || (floor == '-' && wall != '*') || (floor == '0' && wall != '1')
	return twoTone{g, wall, floor}, !plain && floor != 0 && g.census.Count(floor) >= 3
}

// choose returns the wall, and notes that it could be the other tile.
func (t twoTone) choose(inverted bool) string {
	if inverted {
		t.wall, t.floor = t.floor, t.wall
	}
	t.Maze.Doubt = fmt.Sprintf("read %s as wall; set wall=%s if it is the other way round",
		t.Cells.Quote(sheet.Set(t.wall)), t.Cells.Name(t.floor))
	return sheet.Set(t.wall)
}

// isInverted reports whether the grid makes more sense with the usual wall as
// its floor: that forms corridors inside a border of the other tile, or leads
// from corner to corner and cuts the other apart.
func (t twoTone) isInverted() bool {
	if !t.isDense() {
		return false
	}
	if t.owns(sheet.Set(t.floor), 85) {
		rest := t.openBeside(t.floor)
		before := rest.Count()
		erase(rest, t.Cells, t.census.First(t.wall))
		return 6*before >= t.Cells.Rows*t.Cells.Cols && 4*rest.Count() <= before
	}
	// A way between markers proves nothing: the walls of a blocked maze often make one.
	unmarked := t.census.Count(t.wall)+t.census.Count(t.floor) == t.census.Total
	return (unmarked && t.joinsCorners(t.floor) && t.regions(t.wall) > 1) || t.isField()
}

// isField reports whether the usual wall fills most of the grid, and the other
// tile lies scattered over it as obstacles do.
func (t twoTone) isField() bool {
	if !sheet.Has(fickleWalls, t.wall) || 3*t.census.Count(t.wall) < 2*t.census.Total || !t.isDense() {
		return false
	}
	// Ones all around are a border.
	if t.wall == '1' && t.owns("1", 85) {
		return false
	}
	return !t.joinsCorners(t.wall) && t.regions(t.wall) >= 3*t.regions(t.floor)
}

// isDense reports whether the rows fill enough of the grid to be worth a search.
func (t twoTone) isDense() bool {
	return t.Cells.Rows >= 3 && t.Cells.Rows*t.Cells.Cols <= 16*t.census.Total
}

// openBeside returns the cells that are open if the tile is the wall.
func (t twoTone) openBeside(wall byte) maze.Bits {
	open := t.Cells.Find(sheet.Set(wall))
	t.Cells.Invert(open)
	return open
}

// joinsCorners reports whether a way leads from the upper-left to the
// lower-right corner if the tile is the wall.
func (t twoTone) joinsCorners(wall byte) bool {
	open, last := t.openBeside(wall), maze.Cell{Row: t.Cells.Rows - 1, Col: t.Cells.Cols - 1}
	erase(open, t.Cells, maze.Cell{})
	return t.Cells.At(last) != wall && !open.Has(last)
}

// regions counts the regions there are if the tile is the wall.
func (t twoTone) regions(wall byte) (count int) {
	open, cols := t.openBeside(wall), t.Cells.Cols
	for row := range t.Cells.Rows {
		for col := nextWith(open.Row(row), 0, cols, true); col < cols; col = nextWith(open.Row(row), col, cols, true) {
			erase(open, t.Cells, maze.Cell{Row: row, Col: col})
			count++
		}
	}
	return count
}
