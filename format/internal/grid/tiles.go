// Package grid holds the cells of a drawing as tiles, maps them to their text,
// and writes them back. It knows nothing of what a tile means.
package grid

import (
	"bytes"
	"slices"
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

// Length returns the number of cells in a row, up to the last that is not blank.
func (t *Tiles) Length(row int) int {
	tiles := t.Row(row)
	n := len(tiles)
	for n > 0 && IsBlank(tiles[n-1]) {
		n--
	}
	return n
}

// IsBlank reports whether a tile shows nothing.
func IsBlank(tile byte) bool { return tile == Blank || tile == '\t' }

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

// Encode returns the tiles that a setting names: each of its characters or, if
// it lists a cell of several as in "10,11", each word between its commas.
func (t *Tiles) Encode(value string) string {
	var tiles []byte
	isWord := func(word string) bool { return utf8.RuneCountInString(word) > 1 && slices.Contains(t.names, word) }
	if len(t.names) > 0 && slices.ContainsFunc(strings.Split(value, ","), isWord) {
		for word := range strings.SplitSeq(value, ",") {
			tiles = append(tiles, t.intern([]byte(word)))
		}
		return string(tiles)
	}
	for _, r := range strings.ReplaceAll(value, noBreakSpace, " ") {
		tiles = append(tiles, t.intern([]byte(string(r))))
	}
	return string(tiles)
}

// Decode returns the value of a setting that names the tiles.
func (t *Tiles) Decode(tiles string) string {
	if len(tiles) == 1 {
		return t.Name(tiles[0])
	}
	names, joint := make([]string, len(tiles)), ""
	for i := range names {
		if names[i] = t.Name(tiles[i]); t.Rune(tiles[i]) == 0 {
			joint = ","
		}
	}
	return strings.Join(names, joint)
}

// Derive returns a grid of blanks with the same tile names, to be filled in
// through [Tiles.Row].
func (t *Tiles) Derive(rows, cols int) *Tiles {
	d := &Tiles{Rows: rows, Cols: cols, data: bytes.Repeat([]byte{Blank}, rows*cols), rows: make([]Line, rows), names: slices.Clip(t.names)}
	for row := range d.rows {
		d.rows[row] = Line{int32(row * cols), int32((row + 1) * cols)}
	}
	return d
}

// Has reports whether a set of tiles holds the tile.
func Has(set string, tile byte) bool { return strings.IndexByte(set, tile) >= 0 }

// Set returns the set that holds one tile.
func Set(tile byte) string { return string([]byte{tile}) }

// Without returns a set less the unwanted tiles.
func Without(set, unwanted string) string {
	return string(slices.DeleteFunc([]byte(set), func(tile byte) bool { return Has(unwanted, tile) }))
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
