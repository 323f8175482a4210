package sheet

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazels/format/maze"
)

// Tiles is a grid with one byte, its tile, for each cell. An ASCII character
// is its own tile, so most grids are views of the text. Any other content
// gets a number from 128 up. A string of tiles serves as a set.
type Tiles struct {
	Rows, Cols int

	data   []byte
	rows   []Line // within data
	indent int32
	names  []string // of the tiles from 128 up
}

// Blank is the tile of an empty cell, and of a cell past the end of its row.
const Blank = ' '

// Row returns the tiles of a row, which may be fewer than Cols.
func (t *Tiles) Row(row int) []byte {
	line := t.rows[row]
	start := min(line.Start+t.indent, line.End)
	return t.data[start:min(int(line.End), int(start)+t.Cols)]
}

// At returns the tile of a cell.
func (t *Tiles) At(c maze.Cell) byte {
	if row := t.Row(c.Row); c.Col < len(row) {
		return row[c.Col]
	}
	return Blank
}

// Name returns the text of a tile.
func (t *Tiles) Name(tile byte) string {
	if tile < utf8.RuneSelf {
		return quotedASCII[3*int(tile)+1:][:1]
	}
	return t.names[tile-utf8.RuneSelf]
}

// quotedASCII holds each ASCII character between quotes, so that naming one
// allocates nothing.
var quotedASCII = func() string {
	var all []byte
	for c := range byte(utf8.RuneSelf) {
		all = append(all, '\'', c, '\'')
	}
	return string(all)
}()

// Kinds returns the number of tiles that have a name. They count from zero.
func (t *Tiles) Kinds() int { return utf8.RuneSelf + len(t.names) }

// Rune returns the character of a tile, or zero if it has several.
func (t *Tiles) Rune(tile byte) rune {
	name := t.Name(tile)
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return r
	}
	return 0
}

// Quote returns tiles as messages write them, such as "'#' or 'X'".
func (t *Tiles) Quote(tiles string) string {
	if len(tiles) == 1 && tiles[0] >= ' ' && tiles[0] <= '~' {
		return quotedASCII[3*int(tiles[0]):][:3]
	}
	var quoted string
	for i := range len(tiles) {
		if i > 0 {
			quoted += " or "
		}
		if name := t.Name(tiles[i]); name == `"` || name == `\` {
			quoted += "'" + name + "'"
		} else {
			escaped := strconv.Quote(name)
			quoted += "'" + escaped[1:len(escaped)-1] + "'"
		}
	}
	return quoted
}

// intern returns the tile for a cell's text. When the numbers run out, the
// last one stands for all the rest.
func (t *Tiles) intern(name []byte) byte {
	if len(name) == 1 && name[0] < utf8.RuneSelf {
		return name[0]
	}
	for i, known := range t.names {
		if known == string(name) {
			return byte(utf8.RuneSelf + i)
		}
	}
	if len(t.names) < 256-utf8.RuneSelf {
		t.names = append(t.names, string(name))
	}
	return byte(utf8.RuneSelf + len(t.names) - 1)
}

// Encode returns the tiles of the characters that a setting names.
func (t *Tiles) Encode(characters string) string {
	var tiles []byte
	for _, r := range strings.ReplaceAll(characters, noBreakSpace, " ") {
		tiles = append(tiles, t.intern([]byte(string(r))))
	}
	return string(tiles)
}

// Derive returns a grid of blanks with the same tile names, to be filled in
// through [Tiles.Row].
func (t *Tiles) Derive(rows, cols int) *Tiles {
	d := &Tiles{Rows: rows, Cols: cols, data: bytes.Repeat([]byte{Blank}, rows*cols), rows: make([]Line, rows), names: t.names}
	for row := range d.rows {
		d.rows[row] = Line{int32(row * cols), int32((row + 1) * cols)}
	}
	return d
}

// Has reports whether a set of tiles holds the tile.
func Has(set string, tile byte) bool { return strings.IndexByte(set, tile) >= 0 }

// Set returns the set that holds one tile.
func Set(tile byte) string { return string([]byte{tile}) }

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
			pack(words, tiles, set[i])
		}
	}
}

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// pack sets the bit of each of a row's cells that holds the tile, comparing a
// word of eight cells at a time.
func pack(words []uint64, row []byte, tile byte) {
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

// matches returns one bit for each of eight bytes that equals the pattern's.
func matches(b []byte, pattern uint64) uint64 {
	differs := binary.LittleEndian.Uint64(b) ^ pattern
	// The addition carries into a byte's high bit unless its other bits are zero.
	equal := ^((differs&^highBits + ^uint64(highBits)) | differs) & highBits
	// The multiplication gathers the eight high bits in the top byte.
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

// Holds reports whether any cell has the tile.
func (t *Tiles) Holds(tile byte) bool {
	for row := range t.Rows {
		if bytes.IndexByte(t.Row(row), tile) >= 0 {
			return true
		}
	}
	return false
}
