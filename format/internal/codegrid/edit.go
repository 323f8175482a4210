package codegrid

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// Spans returns where each tile of a row is written, with its own quotes if it
// has any. It reads the row again. The tiles of "#." * 3 all have the span of
// that part, so that they stay in order.
func (g *Grid) Spans(row int) []maze.Span {
	r := &g.Rows[row]
	spans := make([]maze.Span, 0, len(r.Tiles))
	g.eachTile(r, func(t tile) {
		repeatsIt := func(p part) bool { return p.times > 1 && p.span.Touches(t.Span) }
		if i := slices.IndexFunc(r.parts, repeatsIt); i >= 0 {
			t.Span = r.parts[i].span
		}
		spans = append(spans, t.Span)
	})
	return spans
}

// Write returns the edits that put a word in some columns of a row, each in the
// spelling of its place.
func (g *Grid) Write(word string, row int, cols ...int) ([]maze.Edit, error) {
	if g.file.Unsure != nil {
		return nil, g.file.Unsure
	}
	if g.Rows[row].parts != nil {
		return nil, errShortForm(row)
	}
	tiles := g.tilesOf(row)
	var edits []maze.Edit
	for _, col := range cols {
		if col < 0 || col >= len(tiles) {
			return nil, fmt.Errorf("row %d has no tile in column %d", row, col)
		}
		if g.Word(row, col) == word {
			continue
		}
		edit, err := g.spell(word, row, tiles[col])
		if err != nil {
			return nil, err
		}
		edits = append(edits, edit)
	}
	return edits, nil
}

func errShortForm(row int) error {
	return fmt.Errorf("row %d is in short form; write its tiles out to change it", row)
}

func (g *Grid) tilesOf(row int) (tiles []tile) {
	g.eachTile(&g.Rows[row], func(t tile) { tiles = append(tiles, t) })
	return tiles
}

// spell returns the edit that puts a word in place of a tile of a row.
func (g *Grid) spell(word string, row int, old tile) (maze.Edit, error) {
	edit, ok := g.replace(old, word, g.Rows[row].Text)
	if !ok {
		return edit, fmt.Errorf("%q can't be written in place of %s", word, g.file.text[old.Start:old.End])
	}
	return edit, nil
}

func (g *Grid) replace(old tile, word string, inText bool) (maze.Edit, bool) {
	text := g.file.text
	if inText && utf8.RuneCountInString(strings.TrimSuffix(word, variationSelector)) != 1 {
		return maze.Edit{}, false
	}
	if i := slices.Index(g.Words, word); i >= 0 {
		example := g.examples[i]
		isCharOfText := example.quote != nil && example.body == example.Span
		switch {
		case example.quote == old.quote: // keeps an escape such as \u2588
			return maze.Edit{Span: old.body, Text: string(text[example.body.Start:example.body.End])}, true
		case !inText && !isCharOfText && (old.quote == nil || example.quote == nil): // [1, 0, 'S']
			return maze.Edit{Span: old.Span, Text: string(text[example.Start:example.End])}, true
		}
	}
	if old.quote == nil {
		return maze.Edit{Span: old.body, Text: word}, g.file.isBareTile(word)
	}
	var spelled strings.Builder
	for _, char := range word {
		s, ok := old.quote.Spell(char)
		if !ok {
			return maze.Edit{}, false
		}
		spelled.WriteString(s)
	}
	return maze.Edit{Span: old.body, Text: spelled.String()}, !old.quote.OneChar || utf8.RuneCountInString(word) == 1
}

// isBareTile reports whether a word is a tile without quotes.
func (f *File) isBareTile(word string) bool {
	p := newParser(lex.Scanner{Text: []byte(word), Language: f.language})
	t, ok := p.tile()
	return ok && t.quote == nil && t.Span == maze.Span{End: len(word)}
}
