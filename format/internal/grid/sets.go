package grid

import (
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// Invert replaces a set of cells by the other cells of the grid.
func (t *Tiles) Invert(cells maze.Bits) {
	for row := range t.Rows {
		bitrow.Invert(cells.Row(row), t.Cols)
	}
}

// Add puts the cells of one set into another.
func (t *Tiles) Add(to, cells maze.Bits) {
	for row := range t.Rows {
		bitrow.Add(to.Row(row), cells.Row(row))
	}
}

// Remove takes the cells of one set out of another.
func (t *Tiles) Remove(from, cells maze.Bits) {
	for row := range t.Rows {
		bitrow.Remove(from.Row(row), cells.Row(row))
	}
}

// Erase removes from a set the region that holds a cell, by a scanline fill.
func (t *Tiles) Erase(set maze.Bits, from maze.Cell) {
	if !set.Has(from) {
		return
	}
	type run struct{ row, start, end int32 }
	var pending []run
	take := func(row, col int) (end int) {
		words := set.Row(row)
		start, end := bitrow.RunStart(words, col), bitrow.Next(words, col, t.Cols, false)
		bitrow.SetRun(words, start, end, false)
		pending = append(pending, run{int32(row), int32(start), int32(end)})
		return end
	}
	for take(from.Row, from.Col); len(pending) > 0; {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, row := range [2]int{int(r.row) - 1, int(r.row) + 1} {
			for col := int(r.start); row >= 0 && row < t.Rows; col = take(row, col) {
				if col = bitrow.Next(set.Row(row), col, int(r.end), true); col == int(r.end) {
					break
				}
			}
		}
	}
}
