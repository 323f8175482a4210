package literal

import (
	"slices"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/reader"
)

// This file judges a grid by the others that are named like it, as level1 is like level2.

// A family is the grids of one name, apart from a number at its end.
type family struct {
	first       *literal // that was read as a maze by itself
	size, mazes int
	roomRows    int // those that may be a row of rooms below the one before
}

func (l *literal) familyName() string { return strings.TrimRight(l.grid.Name, "0123456789") }

// byCompany returns the mazes among all grids, once each has been read by itself.
func byCompany(all []*literal) (mazes []*literal) {
	families := map[string]family{}
	for i, l := range slices.Backward(all) {
		f := families[l.familyName()]
		if f.size++; l.level != nil {
			f.first, f.mazes = l, f.mazes+1
		}
		if i > 0 && mayBeRowsOfRooms(all[i-1].grid, l.grid) {
			f.roomRows++
		}
		families[l.familyName()] = f
	}
	for _, l := range all {
		switch f := families[l.familyName()]; {
		case f.first == nil:
		case (f.isFont() || f.isRooms()) && !l.isInsisted():
			l.level = nil
		case l.level == nil && l.grid.Name != "":
			l.readLike(f.first)
		}
		if l.level != nil {
			mazes = append(mazes, l)
		}
	}
	return mazes
}

// isFont reports whether only some of many grids look like mazes, as the letters E
// and S may, and nothing calls them mazes or levels.
func (f family) isFont() bool {
	const smallestFont = 10 // the digits
	name := f.first.grid.Name
	return f.size >= smallestFont && 2*f.mazes <= f.size && !reader.NamesMaze(name) && !reader.NamesMap(name)
}

// isRooms reports whether the grids are the rows of one maze, whose cells list their four sides.
//
//	[[[1, 0, 1, 1], [1, 0, 0, 0], [1, 1, 1, 0]],
//	 [[1, 0, 0, 1], ...
func (f family) isRooms() bool {
	const leastRows = 3
	return f.size >= leastRows && f.roomRows == f.size-1
}

// mayBeRowsOfRooms reports whether two neighbours in a list may be rows as in [family.isRooms].
// With four rooms in a row, they are likelier mazes of 4×4.
func mayBeRowsOfRooms(above, g *codegrid.Grid) bool {
	const sides = 4
	areAlike := g.SharesList && len(g.Rows) == len(above.Rows) && g.Cols == above.Cols
	return areAlike && g.Cols == sides && len(g.Rows) != sides && len(g.Words) == 2
}

// readLike makes a maze of a grid that has the walls of another, and no other tiles.
func (l *literal) readLike(model *literal) {
	if slices.ContainsFunc(l.grid.Words, func(word string) bool { return !slices.Contains(model.grid.Words, word) }) {
		return
	}
	level, _, _ := l.embed(l.above, model.level).Read(true)
	if level != nil && level.Cells.Decode(level.Legend.Wall) == model.level.Cells.Decode(model.level.Legend.Wall) {
		l.level = level
	}
}
