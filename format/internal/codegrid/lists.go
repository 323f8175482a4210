package codegrid

import (
	"bytes"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// mayBeginList spares most brackets a try: those of f(x) and a[i] close before
// any comma or other bracket, and a block's line has a = or a ; first.
func (p *parser) mayBeginList() bool {
	if !isOpener(p.token.Mark) {
		return false
	}
	const reach = 40
	for _, b := range p.Text[p.token.End:min(p.token.End+reach, len(p.Text))] {
		if b == '=' || b == ';' || isCloser(b) {
			return false
		}
		if !lex.IsWordByte(b) && b > ' ' && b != '.' && b != ':' {
			break
		}
	}
	return true
}

var closers = [256]byte{'(': ')', '[': ']', '{': '}'}

// A rowList is a list of rows that is being read.
type rowList struct {
	draft
	opener lex.Token
	others int // the items that are no rows
	// lastLine is where the last item that began a line is, and what had been read before it.
	lastLine struct {
		at    parser
		draft draft
		known bool
	}
}

// listedRows reads a list of rows, from its opening bracket, and those that are then appended to its name.
func (p *parser) listedRows(name maze.Span) (draft, bool) {
	l := rowList{draft: draft{name: name}, opener: p.token}
	p.advance()
	for {
		if !isCloser(p.token.Mark) && p.addItem(&l) {
			continue
		}
		if !p.skipBrokenLine(&l) {
			break
		}
	}
	isClosed := p.take(closers[l.opener.Mark])
	if isClosed && len(l.rows) > 0 {
		p.appendRows(&l.draft)
	}
	if len(l.rows) < minRows {
		return l.draft, false
	}
	if !isClosed && !p.isAtField(l.opener) {
		l.flaws.add(l.opener.Span, "this bracket is never closed")
	}
	l.span = p.since(l.opener.Start)
	return l.draft, len(l.rows) > l.others
}

// addItem reads an item and its comma. It stays where it is if that can be no part of a grid.
func (p *parser) addItem(l *rowList) bool {
	if p.token.Mark == ',' && len(l.rows) > 0 {
		l.flaws.add(p.token.Span, "expected one row between two commas")
		p.advance()
		return true
	}
	before := *p
	if p.startsLine() {
		l.lastLine.at, l.lastLine.draft, l.lastLine.known = before, l.draft, true
	}
	it, ok := p.item()
	isWhole := p.token.Mark == ',' || (isCloser(p.token.Mark) && len(l.rows) > 0)
	isKey := p.token.Mark == ':' || p.token.Mark == '='
	isBareTile := !it.isRow && before.startsLine() && p.token.Mark == ',' && !p.endsLine() // as after a lost bracket
	if !ok || isKey || (!it.isRow && (!isWhole || l.others > len(l.rows))) || isBareTile {
		*p = before
		return false
	}
	if !it.isRow {
		l.others++
	}
	l.addItem(p.Text, &it)
	if !p.take(',') && !isCloser(p.token.Mark) && len(it.flaws) == 0 && p.startsLine() && p.isAtRow(l) {
		l.flaws.add(reader.FirstLine(p.Text, it.span), "a comma is missing after this row")
	}
	return true
}

// isAtRow reports whether the next item is a row as long as the first or the last one.
func (p *parser) isAtRow(l *rowList) bool {
	ahead := *p
	it, ok := ahead.item()
	fits := it.row.length >= minCols
	if n := len(l.rows); n > 1 {
		fits = it.row.length == l.rows[0].length || it.row.length == l.rows[n-1].length
	}
	return ok && it.isRow && fits && (ahead.token.Mark == ',' || isCloser(ahead.token.Mark))
}

// skipBrokenLine is asked where a list seems to end. It has not if the next line
// is indented like its items and holds a row:
//
//	[1, 0, 0, 1],
//	1, 0, 0, 1],
//	[1, 1, 1, 1],
func (p *parser) skipBrokenLine(l *rowList) bool {
	if !l.lastLine.known || len(l.flaws) > len(l.rows) {
		return false
	}
	ahead, start := l.lastLine.at, l.lastLine.at.token.Start
	if p.token.Start > start && p.startsLine() {
		return false // the closing bracket has a line of its own
	}
	isStatement := bytes.IndexByte(p.Text[start:lines.End(p.Text, start)], '=') >= 0
	if len(l.lastLine.draft.rows) == 0 && (isStatement || ahead.isAtGrid()) {
		return false // the line is no broken row, but begins a grid in a block, or one that is a call's first argument
	}
	ahead.skipLine()
	own, _ := lex.Indent(p.Text, start)
	next, _ := lex.Indent(p.Text, ahead.token.Start)
	isAligned := len(next) > 0 && len(next)-len(own) <= 1 && len(own)-len(next) <= 1
	mayGoOn := ahead.previous.Mark == ',' || ahead.previous.Unclosed
	if !isAligned || !mayGoOn || !ahead.isAtRow(l) {
		return false
	}
	l.draft = l.lastLine.draft
	l.flaws.add(ahead.since(start), "this row can't be read")
	*p, l.lastLine.known = ahead, false
	return true
}

// isAtGrid reports whether a list is in view whose first two items are rows.
func (p *parser) isAtGrid() bool {
	if !isOpener(p.token.Mark) {
		return false
	}
	ahead := *p
	ahead.advance()
	first, ok := ahead.item()
	if !ok || !first.isRow || len(first.flaws) > 0 || !ahead.take(',') {
		return false
	}
	second, ok := ahead.item()
	return ok && second.isRow
}

// isAtField reports whether what follows the rows is a named field or argument, and not the next statement.
func (p *parser) isAtField(opener lex.Token) bool {
	indent, startsLine := lex.Indent(p.Text, p.token.Start)
	isOutdented := startsLine && len(indent) <= len(lines.Indent(p.Text, opener.Start))
	return p.previous.Mark == ',' && p.token.Kind != lex.End && p.token.Mark != ';' && !isCloser(p.token.Mark) && !isOutdented
}

// flatRows reads a list of tiles that has a row on each line.
func (p *parser) flatRows() (d draft, ok bool) {
	start := p.token.Start
	p.advance()
	list, ok := p.tileList()
	if !ok {
		return d, false
	}
	d.span, d.flaws, d.isFlat = p.since(start), list.flaws, true
	for _, l := range list.lines {
		d.addRow(rowDraft{span: l.span})
	}
	return d, true
}

// levels cuts the flat list of an array with three sizes where other lines stand between its rows. Any other draft is one level.
//
//	int maps[3][8][8] = {1, 1, 1, ...
func (f *File) levels(d *draft) (all []draft) {
	if !d.isFlat || d.name.Empty() || len(d.flaws) > 0 || len(f.dimensions(d.name, d.span.Start)) != 3 {
		return []draft{*d}
	}
	for i, row := range d.rows {
		if i == 0 || row.span.Start > lines.End(f.text, lines.Next(f.text, d.rows[i-1].span.End)) {
			all = append(all, draft{name: d.name, span: row.span, isFlat: true, isRigid: true})
		}
		level := &all[len(all)-1]
		level.rows, level.span.End = append(level.rows, row), row.span.End
	}
	all[0].span.Start, all[len(all)-1].span.End = d.span.Start, d.span.End
	return all
}

// isFlatGrid tells a grid from a long row that is wrapped, whose last line is shorter.
func (l *tileList) isFlatGrid() bool {
	for _, line := range l.lines {
		if line.tiles != l.lines[0].tiles || line.tiles < minCols {
			return false
		}
	}
	return len(l.lines) > minRows
}
