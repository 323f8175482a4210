package literal

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/format/internal/codegrid"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A drawing is a grid written out as plain text, a row on each line.
type drawing struct {
	text  []byte
	rows  lines.Index
	words []string // as they are written here, by the grid's own numbers
	// layout is "plain" for a list of characters, "tab" for a list of longer
	// words, and empty for strings, which may have separators of their own.
	// Between tabs each word is in quotes, or the brackets of "[]" would pass for padding.
	layout string
}

func draw(g *codegrid.Grid) drawing {
	d := drawing{words: slices.Clone(g.Words)}
	if !slices.ContainsFunc(g.Rows, func(r codegrid.Row) bool { return r.Text }) {
		d.layout = "plain"
	}
	for i, word := range d.words {
		if word == "" || strings.ContainsAny(word, "\r\n") || (d.layout != "" && strings.Contains(word, "\t")) {
			d.words[i] = " "
		} else if d.layout != "" && utf8.RuneCountInString(word) > 1 {
			d.layout = "tab"
		}
	}
	separator, quote := d.marks()
	for _, row := range g.Rows {
		for col, tile := range row.Tiles {
			if col > 0 {
				d.text = append(d.text, separator...)
			}
			d.text = append(append(append(d.text, quote...), d.words[tile]...), quote...)
		}
		d.text = append(d.text, '\n')
	}
	d.rows = lines.NewIndex(d.text)
	return d
}

// marks returns what stands between two tiles, and around each.
func (d *drawing) marks() (separator, quote string) {
	if d.layout == "tab" {
		return "\t", `"`
	}
	return "", ""
}

// tileSpans returns where each tile of a row is in the drawing.
func (d *drawing) tileSpans(g *codegrid.Grid, row int) []maze.Span {
	spans, at := make([]maze.Span, len(g.Rows[row].Tiles)), d.rows[row]
	separator, quote := d.marks()
	for col, tile := range g.Rows[row].Tiles {
		spans[col] = maze.Span{Start: at, End: at + len(d.words[tile]) + 2*len(quote)}
		at = spans[col].End + len(separator)
	}
	return spans
}

// split returns the tiles of a line of the drawing.
func (d *drawing) split(line string) (tiles []string) {
	if d.layout == "tab" {
		for tile := range strings.SplitSeq(line, "\t") {
			if isQuoted := len(tile) > 1 && tile[0] == '"' && tile[len(tile)-1] == '"'; isQuoted { // unlike one that an edit has added
				tile = tile[1 : len(tile)-1]
			}
			tiles = append(tiles, tile)
		}
		return tiles
	}
	for _, r := range line {
		if r == '\ufe0f' && len(tiles) > 0 { // a variation selector belongs to its emoji
			tiles[len(tiles)-1] += string(r)
		} else {
			tiles = append(tiles, string(r))
		}
	}
	return tiles
}
