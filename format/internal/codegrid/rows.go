package codegrid

import (
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// An item is an element of a list, or the right side of an assignment.
type item struct {
	span     maze.Span
	row      rowDraft
	isRow    bool
	computed bool
	flaws    flaws
}

// item reads up to a comma, a closing bracket, or what begins a statement or
// another row. Whatever surrounds the first list or string is taken for a wrapper:
//
//	new int[]{1, 0, 1}    list("#.#")    "#.#".split("")    [2] = {1, 0, 1}
//
// It returns false if the item is too deep to be a row; it may be a grid itself.
func (p *parser) item() (it item, ok bool) {
	const deepestWrapper, mostTokens = 3, 64
	start, depth, hasOperator := p.token.Start, 0, false
	for count := 0; p.token.Kind != lex.End && (depth > 0 || !p.endsItem(&it, start)); count++ {
		switch mark := p.token.Mark; {
		case depth > deepestWrapper, count > mostTokens, mark == ';', mark == ':' && p.previous.Kind == lex.String:
			return it, false
		case p.token.Kind == lex.String && it.isRow && p.previous.Mark == ',' && p.token.Body.End-p.token.Body.Start >= minCols:
			return it, false
		case p.token.Kind == lex.String && !it.isRow:
			if !p.stringRow(&it, depth > 0 || !p.inStatement) {
				return it, false
			}
			continue
		case isOpener(mark):
			if isRow, ok := p.listRow(&it); !ok {
				return it, false
			} else if isRow {
				continue
			}
			depth++
		case isCloser(mark):
			depth--
		case mark == ',' && !it.isRow:
			return it, false
		default:
			hasOperator = hasOperator || p.computes(it.isRow)
		}
		p.advance()
	}
	it.span = p.since(start)
	it.computed = hasOperator || !it.isRow
	return it, true
}

func (d *draft) addItem(text []byte, it *item) {
	if it.isRow {
		d.addRow(it.row)
	}
	if it.computed {
		d.flaws.addComputed(reader.FirstLine(text, it.span), "code computes this row")
	} else {
		d.flaws.addAll(it.flaws)
	}
}

// endsItem is asked outside of the item's own brackets.
func (p *parser) endsItem(it *item, start int) bool {
	mark := p.token.Mark
	if mark == ',' || mark == ';' || isCloser(mark) {
		return true
	}
	if p.token.Start == start {
		return false
	}
	if mark == '=' {
		return it.isRow || p.Text[start] != '[' // [2] = gives a row's index
	}
	followsKey := mark == ':' && !p.is("::") && p.previous.Mark != ':'
	beginsValue := isOpener(mark) || p.token.Kind != lex.Mark
	return followsKey || ((it.isRow || p.inStatement) && beginsValue && p.startsLine())
}

// computes reports whether the token in view makes a row other than it is written.
func (p *parser) computes(afterRow bool) bool {
	if p.token.Kind == lex.Word {
		switch string(p.spelling(p.token)) {
		case "if", "repeat", "replace", "reverse", "reversed", "concat", "fill", "format":
			return true
		}
		return false
	}
	unpacks := p.token.Mark == '*' && !afterRow // [*"#.#"]
	return p.token.Mark != 0 && strings.IndexByte("+*%?", p.token.Mark) >= 0 && !unpacks
}

// stringRow moves past the strings in view, and reports whether they are one row.
func (p *parser) stringRow(it *item, inBrackets bool) bool {
	pieces := p.joinedStrings(inBrackets)
	checkPieces(pieces, &it.flaws)
	it.row, it.isRow = stringRow(p.Text, pieces)
	return it.isRow
}

// listRow moves past the list in view if that is the item's row. It is not ok
// if the list shows that the item is more than a row.
func (p *parser) listRow(it *item) (isRow, ok bool) {
	if it.isRow && p.token.Mark == '(' {
		return false, true // the arguments of a wrapper's method
	}
	before := *p
	p.advance()
	list, found := p.tileList()
	if !found {
		*p = before
		return false, true
	}
	if it.isRow && before.previous.Mark == '+' {
		return true, true // [1, 1] + [0, 0] is one computed row
	}
	if it.isRow || list.isFlatGrid() {
		return false, false
	}
	it.row, it.isRow, it.flaws = rowDraft{span: list.span}, true, list.flaws
	return true, true
}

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

// listedRows reads a list of rows, from its opening bracket.
func (p *parser) listedRows() (d draft, ok bool) {
	opener, others := p.token, 0
	p.advance()
	for !isCloser(p.token.Mark) {
		if len(d.rows) > 0 && p.token.Mark == ',' {
			d.flaws.add(p.token.Span, "expected one row between two commas")
			p.advance()
			continue
		}
		before := *p
		it, ok := p.rowOrItem(len(d.rows) > 0)
		switch ended := p.token.Mark != ',' && !isCloser(p.token.Mark); {
		case len(d.rows) >= minRows && !it.isRow && (ended || !ok):
			*p = before
			p.endList(&d, opener)
			return d, true
		case !ok, ended && !it.isRow, p.token.Mark == ':', p.token.Mark == '=':
			return d, false
		case !it.isRow:
			if others++; others > 1+len(d.rows) {
				return d, false
			}
		}
		if len(d.rows) == 0 && isCloser(p.token.Mark) {
			return d, false
		}
		d.addItem(p.Text, &it)
		if !p.take(',') && !isCloser(p.token.Mark) && len(it.flaws) == 0 && p.token.Kind != lex.Word && p.startsLine() {
			d.flaws.add(reader.FirstLine(p.Text, it.span), "a comma is missing after this row")
		}
	}
	p.advance()
	d.span = p.since(opener.Start)
	return d, len(d.rows) > others
}

// rowOrItem is item, except that it also takes a line such as "1, 0, 1]," for a row.
func (p *parser) rowOrItem(afterRow bool) (item, bool) {
	if afterRow && p.startsLine() && !isOpener(p.token.Mark) {
		ahead, start := *p, p.token
		if t, ok := ahead.tile(); ok && t.isCell(p.Text) && ahead.token.Mark == ',' && !ahead.tokenAfterStartsLine() {
			ahead = *p
			if list, ok := ahead.tileList(); ok && len(list.lines) == 1 && ahead.token.Mark == ',' {
				*p = ahead
				it := item{span: p.since(start.Start), row: rowDraft{span: list.span}, isRow: true}
				it.flaws.add(start.Span, "an opening bracket is missing before this row")
				return it, true
			}
		}
	}
	return p.item()
}

func (p *parser) tokenAfterStartsLine() bool {
	ahead := *p
	ahead.advance()
	return ahead.startsLine()
}

// endList is for a list whose rows are followed by something else: a named field
// or argument or, if that is not indented like them, the next statement.
func (p *parser) endList(d *draft, opener lex.Token) {
	d.span = p.since(opener.Start)
	next, startsLine := lex.Indent(p.Text, p.token.Start)
	isOutdented := startsLine && len(next) <= len(lines.Indent(p.Text, opener.Start))
	if p.previous.Mark != ',' || p.token.Kind == lex.End || p.token.Mark == ';' || isOutdented {
		d.flaws.add(opener.Span, "this bracket is never closed")
	}
}

// flatRows reads a list of tiles that has a row on each line.
func (p *parser) flatRows() (d draft, ok bool) {
	start := p.token.Start
	p.advance()
	list, ok := p.tileList()
	if !ok {
		return d, false
	}
	d.span, d.flaws = p.since(start), list.flaws
	for _, l := range list.lines {
		d.addRow(rowDraft{span: l.span})
	}
	return d, true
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
