package grid

import (
	"encoding/binary"
	"math/bits"

	"mazels/format/maze"
)

// This file has the arithmetic on sets of cells, a word of 64 at a time.

// Find returns the cells whose tile is in the set, without those past the end
// of a row.
func (t *Tiles) Find(set string) maze.Bits {
	found := maze.NewBits(t.Rows, t.Cols)
	t.FindInto(found, set)
	return found
}

// FindInto is [Tiles.Find] for a set of cells that exists already.
func (t *Tiles) FindInto(found maze.Bits, set string) {
	for row := range t.Rows {
		words, tiles := found.Row(row), t.Row(row)
		for i := range len(set) {
			Pack(words, tiles, set[i])
		}
	}
}

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// Pack sets the bit of each of a row's cells that holds the tile, comparing a
// word of eight cells at a time.
func Pack(words []uint64, row []byte, tile byte) {
	pattern, col := lowBits*uint64(tile), 0
	for ; col+32 <= len(row); col += 32 {
		part := row[col : col+32 : col+32]
		words[col>>6] |= (matches(part, pattern) | matches(part[8:], pattern)<<8 |
			matches(part[16:], pattern)<<16 | matches(part[24:], pattern)<<24) << (col & 63)
	}
	for ; col+8 <= len(row); col += 8 {
		words[col>>6] |= matches(row[col:], pattern) << (col & 63)
	}
	for ; col < len(row); col++ {
		if row[col] == tile {
			words[col>>6] |= 1 << (col & 63)
		}
	}
}

// matches returns one bit for each of eight bytes that equals the pattern's. It
// is the usual SWAR ("SIMD within a register") test for zero bytes.
func matches(b []byte, pattern uint64) uint64 {
	differs := binary.LittleEndian.Uint64(b) ^ pattern
	// The addition carries into a byte's high bit unless its other bits are zero.
	equal := ^((differs&^highBits + ^uint64(highBits)) | differs) & highBits
	// The factor has every seventh bit set, so the product is the sum of eight
	// shifted copies, in which the high bits line up in the top byte.
	return equal * 0x0002040810204081 >> 56
}

// isASCII tests a word of eight bytes at a time.
func isASCII(text []byte) bool {
	var all uint64
	for ; len(text) >= 32; text = text[32:] {
		all |= binary.LittleEndian.Uint64(text) | binary.LittleEndian.Uint64(text[8:]) |
			binary.LittleEndian.Uint64(text[16:]) | binary.LittleEndian.Uint64(text[24:])
	}
	for _, b := range text {
		all |= uint64(b)
	}
	return all&highBits == 0
}

// Invert replaces a set of cells by the other cells of the grid.
func (t *Tiles) Invert(cells maze.Bits) {
	for row := range t.Rows {
		words := cells.Row(row)
		for i := range words {
			words[i] = ^words[i]
		}
		if spare := t.Cols & 63; spare != 0 {
			words[len(words)-1] &= 1<<spare - 1
		}
	}
}

// Remove takes the cells of one set out of another.
func (t *Tiles) Remove(from, cells maze.Bits) {
	for row := range t.Rows {
		words := from.Row(row)
		for i, word := range cells.Row(row) {
			words[i] &^= word
		}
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
		start, end := RunStart(words, col), NextWith(words, col, t.Cols, false)
		SetRun(words, start, end, false)
		pending = append(pending, run{int32(row), int32(start), int32(end)})
		return end
	}
	for take(from.Row, from.Col); len(pending) > 0; {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, row := range [2]int{int(r.row) - 1, int(r.row) + 1} {
			for col := int(r.start); row >= 0 && row < t.Rows; col = take(row, col) {
				if col = NextWith(set.Row(row), col, int(r.end), true); col == int(r.end) {
					break
				}
			}
		}
	}
}

// NextWith returns the first column from col on whose bit has the value, or end
// if there is none before that.
func NextWith(words []uint64, col, end int, value bool) int {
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

// RunStart returns the column at which the run of set bits before col begins.
func RunStart(words []uint64, col int) int {
	for ; col > 0; col = (col - 1) &^ 63 {
		if unset := ^words[(col-1)>>6] << (63 - (col-1)&63); unset != 0 {
			return col - bits.LeadingZeros64(unset)
		}
	}
	return 0
}

// SetRun gives the value to the bits from start up to end.
func SetRun(words []uint64, start, end int, value bool) {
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
