package sheet

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/maze"
)

// erasePath returns the strokes that remove the drawn path.
func (l *Level) erasePath() []grid.Stroke {
	if l.mark == 0 {
		return nil
	}
	return []grid.Stroke{{Cells: l.marks, Tile: l.Legend.Floor[0]}}
}

// freeMarks returns the marks that mean nothing else in this grid, the best first.
func (l *Level) freeMarks() string {
	var free string
	if l.mark != 0 {
		free = grid.Set(l.mark)
	}
	for _, mark := range []byte(l.Legend.Marks) {
		if l.mayMark(mark) && !grid.Has(l.Legend.Wall, mark) && !l.Cells.Holds(mark) {
			free += grid.Set(mark)
		}
	}
	return free
}

// mayMark reports whether a tile is neither the usual floor nor a marker or an item.
func (l *Level) mayMark(tile byte) bool { return tile != l.Legend.Floor[0] && !l.Legend.Reserves(tile) }

// isMereFloor reports whether a cell holds floor of any kind, and nothing else.
func (l *Level) isMereFloor(c maze.Cell) bool {
	tile := l.Cells.At(c)
	return l.isBare(c) || (grid.Has(l.Legend.Floor, tile) && !l.Legend.Reserves(tile))
}

var errNoMark = errors.New("no character is free to draw a path with: the grid uses them for something else")

// drawPath returns the strokes that replace the drawn path by one that can be
// removed again without loss.
func (l *Level) drawPath(path []maze.Cell) ([]grid.Stroke, error) {
	if len(path) == 0 {
		return l.erasePath(), nil
	}
	m, floor := &l.Maze, l.Legend.Floor[0]
	drawn := l.Cells.Stroke(0)
	passed := maze.NewBits(m.Rows, m.Cols)
	for _, c := range path {
		if !m.Open.Has(c) {
			return nil, fmt.Errorf("the path runs through %s, which is not an open cell", m.Coords.Label(c))
		}
		if passed.Has(c) {
			return nil, fmt.Errorf("the path doubles back through %s, which marks in the grid can't show", m.Coords.Label(c))
		}
		passed.Set(c, true)
		drawn.Cells.Set(c, l.isBare(c))
	}
	free := l.freeMarks()
	if !l.Maze.Thin() && !l.leavesFloor(drawn.Cells) {
		if floor != grid.Blank {
			return nil, errors.New("the path would cover all the floor, so it could not be removed again")
		}
		free = grid.Without(free, ".")
	}
	if free == "" || l.hidesMarks(passed) {
		return nil, errNoMark
	}
	drawn.Tile = free[0]
	return append(l.erasePath(), drawn), nil
}

// hidesMarks reports whether all the marks of some other kind lie on a path,
// and so could be taken for it and removed with it.
func (l *Level) hidesMarks(path maze.Bits) bool {
	return slices.ContainsFunc([]byte(l.Legend.Marks), func(mark byte) bool {
		if mark == l.mark || !l.mayMark(mark) || !l.Cells.Holds(mark) {
			return false
		}
		others := l.Cells.Find(grid.Set(mark))
		l.Cells.Remove(others, path)
		return others.Count() == 0
	})
}

// leavesFloor reports whether some of the usual floor remains beside the cells.
func (l *Level) leavesFloor(covered maze.Bits) bool {
	set := l.Legend.Floor[:1]
	if l.mark != 0 {
		set += grid.Set(l.mark)
	}
	for c := range l.Cells.Find(set).All() {
		if l.Maze.Open.Has(c) && !covered.Has(c) {
			return true
		}
	}
	return false
}

// Show is [maze.Source.Show]. What it prints is not read back, so any path will do.
func (l *Level) Show(path []maze.Cell) []byte {
	if l.Maze.Rows == 0 {
		return nil
	}
	free := l.freeMarks()
	for _, spare := range []byte("o+~:") {
		if free == "" && !l.Cells.Holds(spare) {
			free = grid.Set(spare)
		}
	}
	drawn := l.Cells.Stroke((free + "*")[0])
	for _, c := range path {
		if l.Maze.Open.Has(c) && l.isMereFloor(c) {
			drawn.Cells.Set(c, true)
		}
	}
	return l.Canvas.Show(l.project(append(l.erasePath(), drawn)), l.Legend.Floor[0])
}
