package codegrid

import (
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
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
//	new int[]{1, 0, 1}    list("#.#")    "#.#".split("")    [2] = {1, 0, 1}    {"row": [1, 0, 1]}
//
// It returns false if the item is too deep to be a row; it may be a grid itself.
func (p *parser) item() (it item, ok bool) {
	const deepestWrapper, mostTokens = 3, 64
	first, start, depth, hasOperator := *p, p.token.Start, 0, false
	for count := 0; p.token.Kind != lex.End && (depth > 0 || !p.endsItem(&it, start)); count++ {
		switch mark := p.token.Mark; {
		case depth > deepestWrapper, count > mostTokens, mark == ';', mark == ':' && p.previous.Kind == lex.String:
			return it, false
		case (p.is("->") || p.is("=>")) && !it.isRow && depth == 0: // a branch of a when, a switch or a match
			return it, false
		case len(it.flaws) > 0 && p.startsLine(): // the slip has left a wrapper open
			return it, false
		case p.token.Kind == lex.String && it.isRow && p.previous.Mark == ',' && p.token.Body.End-p.token.Body.Start >= minCols:
			return it, false
		case mark == '{' && !it.isRow && p.takeKey(lex.String):
			depth++
			continue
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
		case mark == '<' && !it.isRow && p.skipTypeArguments():
			continue
		case mark == ',' && !it.isRow:
			return it, false
		case !hasOperator && p.computes():
			if sum, ok := first.summedRow(); ok {
				*p = first
				return sum, true
			}
			hasOperator = true
		}
		p.advance()
	}
	it.span = p.since(start)
	it.computed = hasOperator || !it.isRow
	return it, true
}

// skipTypeArguments moves past the <int, 5> of array<int, 5>{...}.
func (p *parser) skipTypeArguments() bool {
	const mostTokens = 12
	ahead := *p
	for range mostTokens {
		if ahead.advance(); ahead.take('>') {
			*p = ahead
			return true
		}
		if ahead.token.Kind != lex.Word && ahead.token.Mark != ':' && ahead.token.Mark != ',' {
			break
		}
	}
	return false
}

// nulls are what ends a list of strings in C.
var nulls = []string{"NULL", "nullptr", "0", "{0}"}

func (d *draft) addItem(text []byte, it *item) {
	if !d.null.Empty() {
		d.flaws.addComputed(d.null, "this ends the list, but more follows")
		d.null = maze.Span{}
	}
	followsStrings := len(d.rows) > 0 && d.rows[0].pieces != nil
	if followsStrings && slices.Contains(nulls, string(text[it.span.Start:it.span.End])) {
		d.null, d.isRigid = it.span, true
		return
	}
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
func (p *parser) computes() bool {
	if p.token.Kind == lex.Word {
		switch string(p.spelling(p.token)) {
		case "if", "repeat", "replace", "reverse", "reversed", "concat", "fill", "format":
			return true
		}
		return false
	}
	unpacks := p.token.Mark == '*' && isMarkOf(p.previous, "([{,=") // [*"#.#"]
	return isMarkOf(p.token, "+*%?") && !unpacks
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
	if !it.isRow && p.takeZeroRow(it) {
		return true, true
	}
	before := *p
	p.advance()
	first := p.token
	list, found := p.tileList()
	if !found {
		*p = before
		return false, true
	}
	isCall := before.token.Mark == '(' && before.previous.Kind == lex.Word
	beginsWithProse := first.Kind == lex.String && list.span.Start > first.Start // that string is no tile
	if isCall && beginsWithProse {                                               // Room("The Hall", true, false)
		return false, false
	}
	if it.isRow && before.previous.Mark == '+' {
		return true, true // [1, 1] + [0, 0] is one computed row
	}
	if it.isRow || list.isFlatGrid() {
		return false, false
	}
	it.row, it.isRow, it.flaws = rowDraft{span: list.span, length: list.tiles}, true, list.flaws
	return true, true
}
