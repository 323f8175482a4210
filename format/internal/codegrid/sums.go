package codegrid

import (
	"strconv"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// This file reads the rows that are sums of lists, or of strings:
//
//	[1] * 15        [1] + [0] * 13 + [1]        "#" + ". " * 6 + "#"

// The most tiles of a row in short form, so that a short text can't make a large grid.
const longestSum = 256

// A part is a list or a string in such a row.
type part struct {
	span  maze.Span // from its first tile to its last
	times int
}

// summedRow moves past the item in view if it is a sum whose numbers are all written out.
func (p *parser) summedRow() (it item, ok bool) {
	if !p.Language.Sums {
		return it, false
	}
	ahead, row, isText := *p, &it.row, p.token.Kind == lex.String
	for more := true; more; more = ahead.take('+') {
		next, length := part{times: 1}, 0
		if isText {
			row.pieces = append(row.pieces, ahead.token)
			next.span, length = ahead.plainString()
		} else {
			next.span, length = ahead.plainList()
		}
		if ahead.take('*') {
			next.times, _ = strconv.Atoi(string(ahead.spelling(ahead.token))) // 0 for a name
			ahead.advance()
		}
		if length == 0 || next.times == 0 || next.times > (longestSum-row.length)/length {
			return it, false
		}
		row.parts, row.length = append(row.parts, next), row.length+length*next.times
	}
	isWholeItem := ahead.endsValue() && !ahead.takeWord("if") // a condition may follow on the next line
	if !isWholeItem || row.length < minCols {
		return it, false
	}
	row.span = maze.Span{Start: row.parts[0].span.Start, End: row.parts[len(row.parts)-1].span.End}
	it.span, it.isRow, *p = ahead.since(p.token.Start), true, ahead
	return it, true
}

// plainString moves past a string of one line. Its length is 0 if anything else is in view.
func (p *parser) plainString() (span maze.Span, length int) {
	if p.token.Kind != lex.String || p.token.Unclosed || p.token.HasHoles {
		return span, 0
	}
	found := splitLines(p.Text, []lex.Token{p.token})
	if p.advance(); len(found) > 1 {
		return span, 0
	}
	return found[0].span, found[0].chars
}

// plainList is [parser.plainString] for a list of nothing but tiles.
func (p *parser) plainList() (span maze.Span, length int) {
	if !p.take('[') {
		return span, 0
	}
	var list tileList
	for !p.take(']') {
		t, ok := p.tile()
		if !ok || !t.isCell(p.Text) || (!p.take(',') && p.token.Mark != ']') {
			return span, 0
		}
		list.add(t, false)
	}
	return list.span, list.tiles
}
