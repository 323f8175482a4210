package grid

import (
	"encoding/binary"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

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
		word, bit := bitrow.Locate(col)
		words[word] |= (matches(part, pattern) | matches(part[8:], pattern)<<8 |
			matches(part[16:], pattern)<<16 | matches(part[24:], pattern)<<24) << bit
	}
	for ; col+8 <= len(row); col += 8 {
		word, bit := bitrow.Locate(col)
		words[word] |= matches(row[col:], pattern) << bit
	}
	for ; col < len(row); col++ {
		if row[col] == tile {
			bitrow.Set(words, col, true)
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
