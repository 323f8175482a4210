package codegrid

import (
	"fmt"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// resize returns the edits that keep the declared sizes true. A compiler would
// reject the grid otherwise, or pad it with zeros.
//
//	int maze[5][COLS]     maze: [[u8; 7]; 5]     char maze[5][8]     int maze[35]     "width": 7
func (g *Grid) resize(wantRows, wantCols int) (edits []maze.Edit, err error) {
	if err := g.checkPlainSizes(); err != nil {
		return nil, err
	}
	rows, cols := g.declaredSizes()
	rows, cols = append(rows, g.namedSizes(rowsName, len(g.Rows))...), append(cols, g.namedSizes(colsName, g.Cols)...)
	changed, others, growth := rows, cols, wantRows-len(g.Rows)
	if growth == 0 {
		changed, others, growth = cols, rows, wantCols-g.Cols
	}
	done := map[maze.Span]bool{}
	for _, s := range changed {
		switch {
		case slices.Contains(others, s):
			return nil, fmt.Errorf("%s gives both the rows and the columns", s.name)
		case s.name != "" && g.sharesSize(s.name):
			return nil, fmt.Errorf("%s is also the size of another grid", s.name)
		case !done[s.Span]:
			done[s.Span], edits = true, append(edits, s.Set(s.Value+growth)...)
		}
	}
	if all := g.declared(); len(all) == 1 && all[0].Value == len(g.Rows)*g.Cols {
		edits = append(edits, all[0].Set(wantRows*wantCols)...)
	}
	isStale := func(n int) bool {
		isOldSide := n == len(g.Rows)
		if wantRows == len(g.Rows) {
			isOldSide = g.isWidth(n)
		}
		return isOldSide || n == len(g.Rows)*g.Cols
	}
	return edits, g.file.checkNoOtherSize(isStale, slices.Concat(rows, cols))
}

// isWidth allows a row of text one more, for its NUL.
func (g *Grid) isWidth(n int) bool { return n == g.Cols || (g.Rows[0].Text && n == g.Cols+1) }

// declaredSizes sorts the numbers of the declaration into those for rows and for columns.
func (g *Grid) declaredSizes() (rows, cols []size) {
	all := g.declared()
	for i, s := range all {
		isRows := s.Value == len(g.Rows)
		if isRows && g.isWidth(s.Value) { // a square, so the order decides
			isRows = i%2 == 0 && !g.leavesRowsOpen()
		}
		if isRows {
			rows = append(rows, s)
		} else if g.isWidth(s.Value) {
			cols = append(cols, s)
		}
	}
	return rows, cols
}

var openRows = reader.Lazy(`\[(\s*|\.\.\.)\]\s*\[\s*\w`)

// leavesRowsOpen reports whether the declaration is like maze[][7].
func (g *Grid) leavesRowsOpen() bool {
	d, _ := g.declaration()
	return openRows().Match(g.file.text[d.Start:d.End])
}

// Both match a name in lower case without underscores.
var (
	rowsName = reader.Lazy(`^(maze|map|grid|level|n|num)?(rows?|rowcount|height|h)$`)
	colsName = reader.Lazy(`^(maze|map|grid|level|n|num)?(cols?|columns|colcount|width|w)$`)
)

// namedSizes returns the constants whose name and value both say that they are a
// size of the file's only grid.
func (g *Grid) namedSizes(pattern reader.Regexp, value int) (found []size) {
	for name, n := range g.file.numbers {
		isSize := n.Value == value && g.file.constants[name] != "" && !slices.Contains(g.Words, name)
		if isSize && len(g.file.Grids) == 1 && pattern().MatchString(plainName(name)) {
			found = append(found, size{n, name})
		}
	}
	return found
}

func (g *Grid) sharesSize(name string) bool {
	return slices.ContainsFunc(g.file.Grids, func(other *Grid) bool {
		return other != g && slices.ContainsFunc(other.declared(), func(s size) bool { return s.name == name })
	})
}
