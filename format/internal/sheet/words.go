package sheet

import "unicode"

// Wording says how much of a drawing is text.
type Wording struct {
	Rows    int // in which different letters stand side by side
	Letters int // different ones among those
}

// IsProse reports whether there is more text than a slip of the keyboard, or
// a few markers that happen to touch, would explain.
func (w Wording) IsProse() bool { return w.Rows >= 2 && w.Letters >= 7 }

// Wording looks for words on the canvas. Letters that the legend gives a
// meaning make none by themselves.
func (l *Level) Wording() Wording {
	t, g := &l.Canvas.Tiles, &l.Legend
	var letter, known, seen [256]bool
	for i := range t.Kinds() {
		tile := byte(i)
		letter[i] = unicode.IsLetter(t.Rune(tile)) && !Has(g.Wall, tile) && !Has(g.Floor, tile) && !Has(g.Other, tile)
		known[i] = letter[i] && g.Reserves(tile)
	}
	var w Wording
	for row := range t.Rows {
		tiles, worded := t.Row(row), false
		for col := 1; col < len(tiles); col++ {
			a, b := tiles[col-1], tiles[col]
			if a == Blank && col >= 4 && tiles[col-3] == Blank && letter[tiles[col-4]] {
				a = tiles[col-2] // S P A C E D
			}
			if letter[a] && letter[b] && a != b && (!known[a] || !known[b]) {
				worded, seen[a], seen[b] = true, true, true
			}
		}
		if worded {
			w.Rows++
		}
	}
	for _, ok := range seen {
		if ok {
			w.Letters++
		}
	}
	return w
}
