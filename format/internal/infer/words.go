package infer

import (
	"unicode"

	"mazels/format/internal/grid"
)

// wordRows returns the share of the rows in which unlike letters stand side by
// side. Frequent tiles and those of the legend are no letters.
//
//	#  Set up  #     #  S E T  #
func (w *walling) wordRows() float64 {
	t := w.Tiles
	if w.Lattice != nil {
		t = w.Lattice.Text
	} else if len(w.survey.kinds) < 4 {
		return 0
	}
	var letters [256]int8 // 1 or -1, once known
	isLetter := func(tile byte) bool {
		if letters[tile] == 0 {
			letters[tile] = int8(2*is(w.isLetter(t, tile)) - 1)
		}
		return letters[tile] > 0
	}
	if w.Lattice == nil && w.countKinds(func(k kind) bool { return isLetter(k.tile) }) <= 2 && w.Census.Count('S') == 1 {
		return 0 // two markers, which may touch
	}
	rows, wordy := min(t.Rows, windowSize), 0
	for row := range rows {
		tiles, pairs := t.Row(row), 0
		tiles = tiles[:min(len(tiles), 2*windowSize)]
		for col := 1; col < len(tiles); col++ {
			before := tiles[col-1]
			if before == grid.Blank && col >= 4 && tiles[col-3] == grid.Blank && isLetter(tiles[col-4]) {
				before = tiles[col-2]
			}
			if before != tiles[col] && isLetter(tiles[col]) && isLetter(before) {
				pairs++
			}
		}
		// A single pair may be a slip beside a marker.
		wordy += min(pairs*pairs, 4)
	}
	return ratio(wordy, 4*max(rows-2, 1))
}

// IsWords reports whether a third of the rows hold words.
func (w *walling) IsWords() bool { return 3*w.wordRows() >= 1 }

func (w *walling) isLetter(t *grid.Tiles, tile byte) bool {
	if tile < 'A' || !unicode.IsLetter(t.Rune(tile)) || w.legend.Reserves(tile) || w.Given.Knows(tile) {
		return false
	}
	isTerrain := tile == w.survey.kinds[0].tile || w.Census.Count(tile) >= max(w.Census.Total/20, 8)
	return w.Lattice != nil || !isTerrain
}
