package codegrid

import (
	"slices"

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

// It matches the text before a name.
var endsVectorType = reader.Lazy(`vector ?<[\w ]+>[>\s]*$`)

// fillZeroRows makes them as long as the others, unless the grid is a vector, which does not fill its rows.
func (f *File) fillZeroRows(d *draft) {
	isZeros := func(row rowDraft) bool { return row.isZeros }
	if !slices.ContainsFunc(d.rows, isZeros) || follows(f.text, d.name.Start, endsVectorType) {
		return
	}
	written := slices.DeleteFunc(slices.Clone(d.rows), isZeros)
	width := reader.UsualLength(len(written), func(row int) int { return written[row].length })
	for i, row := range d.rows {
		if row.isZeros {
			d.rows[i].parts = []part{{span: row.span, times: min(width, longestSum)}}
		}
	}
}
