package ascii

import (
	"math/bits"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// erase removes from a set the region that holds a cell, a run of cells at a time.
func erase(set maze.Bits, size *sheet.Tiles, from maze.Cell) {
	if !set.Has(from) {
		return
	}
	type run struct{ row, start, end int32 }
	var pending []run
	take := func(row, col int) (end int) {
		words := set.Row(row)
		start, end := runStart(words, col), nextWith(words, col, size.Cols, false)
		setRun(words, start, end, false)
		pending = append(pending, run{int32(row), int32(start), int32(end)})
		return end
	}
	for take(from.Row, from.Col); len(pending) > 0; {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, row := range [2]int{int(r.row) - 1, int(r.row) + 1} {
			for col := int(r.start); row >= 0 && row < size.Rows; col = take(row, col) {
				if col = nextWith(set.Row(row), col, int(r.end), true); col == int(r.end) {
					break
				}
			}
		}
	}
}

// nextWith returns the first column from col on whose bit has the value, or end
// if there is none before that.
func nextWith(words []uint64, col, end int, value bool) int {
	for ; col < end; col = col&^63 + 64 {
		word := words[col>>6]
		if !value {
			word = ^word
		}
		if word >>= col & 63; word != 0 {
			return min(col+bits.TrailingZeros64(word), end)
		}
	}
	return end
}

// runStart returns the column at which the run of set bits before col begins.
func runStart(words []uint64, col int) int {
	for ; col > 0; col = (col - 1) &^ 63 {
		if unset := ^words[(col-1)>>6] << (63 - (col-1)&63); unset != 0 {
			return col - bits.LeadingZeros64(unset)
		}
	}
	return 0
}

// setRun gives the value to the bits from start up to end.
func setRun(words []uint64, start, end int, value bool) {
	for ; start < end; start = start&^63 + 64 {
		mask := ^uint64(0) << (start & 63)
		if end>>6 == start>>6 {
			mask &= 1<<(end&63) - 1
		}
		if value {
			words[start>>6] |= mask
		} else {
			words[start>>6] &^= mask
		}
	}
}
