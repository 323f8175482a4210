package sheet

import (
	"fmt"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// NewLine returns the tiles of an inserted row or column. Each kind of wall,
// floor and terrain goes on in it, and so does a path that crosses. Nothing else is copied.
func (l *Level) NewLine(p *splice.Plan) []byte {
	m, g := &l.Maze, &l.Legend
	bare := *g
	bare.Terrain = "" // so that it reserves only the things that stand on the ground
	_, length := p.Size(&m.Grid)
	tiles := make([]byte, length)
	for i := range tiles {
		c := p.Cell(p.Line, i)
		switch tile := l.Cells.At(c); {
		case !m.Open.Has(c):
			tiles[i] = tile
		case !p.Want.Open.Has(p.Copy(c)):
			tiles[i] = g.Wall[0]
		case l.pathJoins(c, p.Across(c)):
			tiles[i] = l.mark
		case grid.Has(g.Floor+g.Terrain, tile) && !bare.Reserves(tile) && tile != l.mark:
			tiles[i] = tile
		default:
			tiles[i] = g.Floor[0]
		}
	}
	return tiles
}

func (l *Level) pathJoins(a, b maze.Cell) bool {
	if l.mark == 0 || (!l.marks.Has(a) && !l.marks.Has(b)) {
		return false
	}
	i, j := slices.Index(l.Maze.Path.Cells, a), slices.Index(l.Maze.Path.Cells, b)
	return i >= 0 && j >= 0 && distance(i, j) == 1
}

// SpliceHeader returns the edits that keep the numbers around the rows true. ways
// gives the sizes that a header may state for a maze of so many rows and columns.
func (l *Level) SpliceHeader(p *splice.Plan, ways func(rows, cols int) [][2]int) ([]maze.Edit, error) {
	if l.hasRuler(p.Columns) {
		return nil, fmt.Errorf("the %ss have numbers beside them, which would not follow", p.Noun())
	}
	h, m := &l.Block.Header, &l.Maze
	if h.Size == nil {
		return l.spliceSide(p)
	}
	numbers := asSplice(slices.Concat(h.Size, h.Others))
	edits := resize(numbers, ways(m.Rows, m.Cols), ways(p.Want.Rows, p.Want.Cols))
	listed := numbers[len(h.Size):]
	if len(listed) == 0 {
		listed = asSplice(l.Block.NumbersBelow())
	}
	return append(edits, l.moveListed(p, listed)...), nil
}

func asSplice(numbers []textgrid.Number) (same []splice.Number) {
	for _, n := range numbers {
		same = append(same, splice.Number(n))
	}
	return same
}

// resize changes the first two numbers that give one of the old sizes, in either order.
func resize(numbers []splice.Number, old, want [][2]int) []maze.Edit {
	for ; len(numbers) >= 2; numbers = numbers[1:] {
		a, b := numbers[0], numbers[1]
		for i := range old {
			switch old[i] {
			case [2]int{a.Value, b.Value}:
				return append(a.Set(want[i][0]), b.Set(want[i][1])...)
			case [2]int{b.Value, a.Value}:
				return append(b.Set(want[i][0]), a.Set(want[i][1])...)
			}
		}
	}
	return nil
}

// moveListed renumbers the pairs that [Level.AssumeListed] took for endpoints.
func (l *Level) moveListed(p *splice.Plan, numbers []splice.Number) []maze.Edit {
	m := &l.Maze
	if (len(numbers) != 2 && len(numbers) != 4) || len(m.Starts) == 0 {
		return nil
	}
	sizeOrder := l.Block.Header.Size[0].Value != m.Rows
	for _, columnFirst := range []bool{sizeOrder, !sizeOrder} {
		for base := range 2 {
			coords := maze.Coords{Origin: maze.Cell{Row: base, Col: base}, ColumnFirst: columnFirst}
			edits, named := p.Renumber([2]splice.Number(numbers), coords, m.Starts[0].Cell)
			if named && len(numbers) == 4 && len(m.Exits) > 0 {
				var more []maze.Edit
				more, named = p.Renumber([2]splice.Number(numbers[2:]), coords, m.Exits[0].Cell)
				edits = append(edits, more...)
			}
			if named {
				return edits
			}
		}
	}
	return nil
}

// spliceSide follows a header of one number, which may count the rows or the columns.
func (l *Level) spliceSide(p *splice.Plan) ([]maze.Edit, error) {
	b := &l.Block
	count, length := p.Size(&l.Maze.Grid)
	if b.Header.Side != count {
		return nil, nil
	}
	if count == length {
		return nil, fmt.Errorf("the %d above the grid gives both its rows and its columns", count)
	}
	top := b.Span().Start
	side := textgrid.Numbers(b.Text, grid.Line{Start: int32(top), End: int32(lines.End(b.Text, top))})[0]
	return splice.Number(side).Set(count + p.Growth()), nil
}

var ruler = reader.Lazy(`^[\s,;:0]*1[\s,;:]*2[\s,;:]*3`)

// hasRuler reports whether the columns are numbered above the grid, or the rows before it.
func (l *Level) hasRuler(columns bool) bool {
	b := &l.Block
	if columns {
		above, ok := b.Lines[0].Above(b.Text, b.From)
		return ok && len(b.Header.Size) == 0 && ruler().Match(above.In(b.Text))
	}
	first := int(b.Lines[0].Start)
	return lines.Start(b.Text, first) < first
}
