package codegrid

import (
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
)

// This file reads C's short form for a row of zeros.
//
//	int maze[3][5] = {{0}, {0, 1, 1, 1, 0}, {0}};

// takeZeroRow moves past such a row. Only the other rows tell its length.
func (p *parser) takeZeroRow(it *item) bool {
	ahead := *p
	if !p.Language.ZeroFills || !ahead.take('{') || !ahead.takeWord("0") {
		return false
	}
	zero := ahead.previous.Span
	if ahead.take(','); !ahead.take('}') {
		return false
	}
	it.row, it.isRow, *p = rowDraft{span: zero, length: minCols, isZeros: true}, true, ahead
	return true
}

// fillZeroRows makes them as long as the others, unless the grid is a vector, which does not fill its rows.
// Among characters or names, it can't be told which tile 0 is.
func (f *File) fillZeroRows(d *draft) {
	isZeros := func(row rowDraft) bool { return row.isZeros }
	if !slices.ContainsFunc(d.rows, isZeros) {
		return
	}
	written := slices.DeleteFunc(slices.Clone(d.rows), isZeros)
	isVector := !d.name.Empty() && f.text[lex.BlanksAfter(f.text, d.name.End)] != '['
	hasZeroTile := slices.ContainsFunc(written, f.listsZero)
	width := reader.UsualLength(len(written), func(row int) int { return written[row].length })
	for i, row := range d.rows {
		switch {
		case !row.isZeros:
		case !hasZeroTile:
			d.flaws.addComputed(row.span, "the compiler fills this row with 0, which is none of the other rows' tiles")
		case !isVector:
			d.rows[i].parts = []part{{span: row.span, times: min(width, longestSum)}}
		}
	}
	if !hasZeroTile {
		d.rows = written
	}
}

func (f *File) listsZero(row rowDraft) (found bool) {
	if row.pieces == nil {
		f.eachListed(row.span, func(t tile) { found = found || string(f.text[t.Start:t.End]) == "0" })
	}
	return found
}
