package grid

import "mazels/format/maze"

// A cursor visits the cells of one row.
type cursor struct {
	*Canvas
	row     int
	at, end int
	col     int       // of the next cell
	cell    maze.Span // the last one visited
}

func (c *Canvas) cursor(row int) cursor {
	line := c.lines[row].Span()
	at := min(line.Start+c.Indent, line.End)
	k := cursor{Canvas: c, row: row, at: at, end: line.End, cell: maze.Span{Start: at, End: at}}
	if at == line.End {
		k.at++ // an empty line has no cells, not one empty cell
	}
	return k
}

// advance moves to the next cell, if there is one.
func (k *cursor) advance() bool {
	var cell maze.Span
	var ok bool
	switch {
	case k.Layout.Counted:
		if ok = k.col < len(k.runs[k.row]); ok {
			cell = k.runs[k.row][k.col]
		}
	case k.Layout.Separator == 0:
		cell, ok = k.fixed()
	case k.Layout.Separator == ' ':
		cell, ok = k.word()
	default:
		cell, ok = k.field()
	}
	if ok {
		k.cell = cell
		k.col++
	}
	return ok
}

// fixed takes a cell of "#S #" or "##S ##".
func (k *cursor) fixed() (maze.Span, bool) {
	cell := maze.Span{Start: k.at, End: k.at}
	for i := 0; i < k.Layout.Pitch && k.at < k.end; i++ {
		size := characterSize(k.text[k.at:k.end])
		if i < k.Layout.Width || len(TrimRight(k.text[k.at:k.at+size])) > 0 {
			cell.End = k.at + size
		}
		k.at += size
	}
	return cell, !cell.Empty()
}

// word takes a cell of "[1 0  10]".
func (k *cursor) word() (maze.Span, bool) {
	for k.at < k.end && Has(Padding, k.text[k.at]) {
		k.at++
	}
	start := k.at
	for k.at < k.end && !Has(Padding, k.text[k.at]) {
		k.at++
	}
	return maze.Span{Start: start, End: k.at}, start < k.at
}

// field takes a cell of `1, 0,,"S"`, without its padding and quotes.
func (k *cursor) field() (maze.Span, bool) {
	if k.at > k.end {
		return maze.Span{}, false
	}
	start, end := k.at, k.at
	for end < k.end && k.text[end] != k.Layout.Separator {
		end++
	}
	k.at = end + 1
	for end-start > 1 && Has(Padding, k.text[start]) {
		start++
	}
	for end-start > 1 && Has(Padding, k.text[end-1]) {
		end--
	}
	if k.Layout.Terminated && k.at > k.end && (start == end || Has(Padding, k.text[start])) {
		return maze.Span{}, false
	}
	if end-start > 1 && Has(`"'`, k.text[start]) && k.text[end-1] == k.text[start] {
		start, end = start+1, end-1
	}
	return maze.Span{Start: start, End: end}, true
}

// seek moves on to the cell in a column. It fails if the row ends before it.
func (k *cursor) seek(col int) bool {
	if skipped := min(col-k.col, k.end-k.at); k.bytePerCell && skipped > 0 {
		k.at, k.col = k.at+skipped, k.col+skipped
	}
	for k.col <= col {
		if !k.advance() {
			return false
		}
	}
	return true
}

const stopEvery = 256

// cursorNear returns a cursor from which the cell is a bounded number of steps away.
func (c *Canvas) cursorNear(cell maze.Cell) cursor {
	k := c.cursor(cell.Row)
	if c.bytePerCell || cell.Col < stopEvery {
		return k
	}
	c.indexOnce.Do(c.index)
	if stop := min(cell.Col/stopEvery, len(c.stops[cell.Row])); stop > 0 {
		k.at, k.col = int(c.stops[cell.Row][stop-1]), stop*stopEvery
	}
	return k
}

func (c *Canvas) index() {
	c.stops = make([][]int32, c.Rows)
	for row := range c.stops {
		for k := c.cursor(row); k.advance(); {
			if k.col%stopEvery == 0 {
				c.stops[row] = append(c.stops[row], int32(k.at))
			}
		}
	}
}
