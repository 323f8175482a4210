package codegrid

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// A tile is the text of one cell: 1, -1, 'S', Tile.Wall, or a character of a string.
type tile struct {
	maze.Span            // with its own quotes or its object, as in {"value": 1}, if it has any
	body      maze.Span  // without them
	quote     *lex.Quote // nil if it is in no string
}

// appendWord appends the tile with its escapes decoded.
func (t *tile) appendWord(word, text []byte) []byte {
	if t.quote == nil {
		return append(word, text[t.body.Start:t.body.End]...)
	}
	for at := t.body.Start; at < t.body.End; {
		var char rune
		if char, at = t.quote.Char(text[:t.body.End], at); char != lex.NoChar {
			word = utf8.AppendRune(word, char)
		}
	}
	return word
}

// key returns the "type" of {type: "wall"}, or nil for a tile that is in no object.
func (t *tile) key(text []byte) []byte {
	if t.body.Start == t.Start || text[t.Start] != '{' {
		return nil
	}
	key, _, _ := bytes.Cut(text[t.Start+1:t.body.Start], []byte(":"))
	return bytes.Trim(key, " \t\r\n\"'")
}

// tile moves past the tile in view, if there is one.
func (p *parser) tile() (tile, bool) {
	t := p.token
	switch {
	case t.Mark == '{':
		return p.tileInObject()
	case t.Kind == lex.String && !t.Unclosed && !t.HasHoles:
		p.advance()
		return tile{t.Span, t.Body, t.Quote}, true
	case t.Mark == '-' && t.End < len(p.Text) && isDigit(p.Text[t.End]):
		p.advance()
	case t.Kind != lex.Word:
		return tile{}, false
	}
	p.advance()
	for p.token.Mark != ',' && p.token.Start == p.previous.End && (p.takeMarks("::") || p.take('.')) {
		if p.token.Kind != lex.Word || p.token.Start != p.previous.End {
			break // as in NumPy's [1., 0.]
		}
		p.advance()
	}
	return tile{Span: p.since(t.Start), body: p.since(t.Start)}, true
}

// tileInObject moves past an object whose only field is a tile.
//
//	{"value": 1}        {type: "wall"}
func (p *parser) tileInObject() (tile, bool) {
	ahead := *p
	if (!ahead.takeKey(lex.String) && !ahead.takeKey(lex.Word)) || ahead.token.Mark == '{' {
		return tile{}, false
	}
	t, ok := ahead.tile()
	if ahead.take(','); !ok || !t.isCell(p.Text) || !ahead.take('}') {
		return tile{}, false
	}
	t.Span, *p = ahead.since(p.token.Start), ahead
	return t, true
}

// takeKey moves past the brace in view if a key of that kind follows, and past that key and its colon.
func (p *parser) takeKey(kind lex.Kind) bool {
	ahead := *p
	if ahead.advance(); ahead.token.Kind != kind {
		return false
	}
	if ahead.advance(); !ahead.take(':') {
		return false
	}
	*p = ahead
	return true
}

// isAtRowBracket reports whether the next line begins with a bracket that is no tile's.
func (p *parser) isAtRowBracket() bool {
	if !isOpener(p.token.Mark) || !p.startsLine() {
		return false
	}
	ahead := *p
	_, isTile := ahead.tile()
	return !isTile
}

// isCell reports whether a tile can be one cell. A string can if it is "#", "##"
// or "wall", or a sprite such as ":-)" beside a number. "#..#" and "wwww" are rows.
func (t *tile) isCell(text []byte) bool {
	const longestName, longestSprite = 12, 4
	if t.quote == nil || t.body.End-t.body.Start <= 2 {
		return true
	}
	if t.body.End-t.body.Start > 2*longestName {
		return false
	}
	word := t.appendWord(make([]byte, 0, 2*longestName), text)
	isSprite := utf8.RuneCount(word) <= longestSprite && !bytes.ContainsRune(word, ',') && t.isBesideNumber(text)
	if utf8.RuneCount(word) <= 2 || isSprite {
		return true
	}
	return !bytes.ContainsFunc(word, func(char rune) bool {
		return !unicode.IsLetter(char) || 2*bytes.Count(word, []byte(string(char))) > len(word)
	})
}

func (t *tile) isBesideNumber(text []byte) bool {
	before, after := bytes.TrimRight(text[:t.Start], ", "), bytes.TrimLeft(text[t.End:], ", ")
	followsNumber := len(before) > 0 && isDigit(before[len(before)-1]) && text[len(before)] == ','
	return followsNumber || (len(after) > 0 && isDigit(after[0]))
}

// A tileList is what stands between two brackets, if that is mostly tiles.
type tileList struct {
	span  maze.Span // from the first tile to the last
	tiles int
	flaws flaws
	lines []line
}

// A line is the part of a list that is on one line of the text.
type line struct {
	span  maze.Span
	tiles int
}

// tileList reads from after an opening bracket to after the closing one.
func (p *parser) tileList() (list tileList, ok bool) {
	opener, misfits := p.previous, 0
	for !isCloser(p.token.Mark) {
		newLine := p.startsLine()
		if p.isAtRowBracket() || p.token.Kind == lex.End || p.token.Mark == ';' {
			list.flaws.add(opener.Span, "this bracket is never closed")
			return list, list.tiles >= minCols && list.tiles > 2*misfits
		}
		start := p.token.Start
		t, isTile := p.tile()
		isTile = isTile && t.isCell(p.Text)
		ends := p.token.Mark == ',' || isCloser(p.token.Mark) || p.token.Kind == lex.End || p.isAtRowBracket()
		if isTile && ends {
			list.add(t, newLine)
		} else if misfits++; misfits > 1+list.tiles || !p.skipMisfit(start, &list.flaws) {
			return list, false
		}
		p.take(',')
	}
	p.advance()
	return list, list.tiles >= 2 && list.tiles > misfits
}

func (l *tileList) add(t tile, newLine bool) {
	if l.tiles == 0 {
		l.span.Start = t.Start
	}
	if l.tiles == 0 || newLine {
		l.lines = append(l.lines, line{span: t.Span})
	}
	last := &l.lines[len(l.lines)-1]
	l.span.End, last.span.End = t.End, t.End
	l.tiles++
	last.tiles++
}

// skipMisfit moves past the rest of an item that is no tile, and says what is
// wrong with it. It returns false if the item shows that this is no row.
func (p *parser) skipMisfit(start int, found *flaws) bool {
	const mostTokens = 16
	if p.token.Start == start && isOpener(p.token.Mark) {
		return false
	}
	hasOperator, depth := false, 0
	for range mostTokens {
		mark := p.token.Mark
		switch {
		case p.previous.Unclosed && p.previous.Start >= start:
			found.add(p.previous.Span, "this string is never closed")
			return true
		case depth == 0 && (mark == ',' || isCloser(mark)):
			if item := p.since(start); hasOperator {
				found.addComputed(item, "code computes this tile")
			} else {
				found.add(maze.Span{Start: start, End: max(item.End, start+1)}, "expected one tile between two commas")
			}
			return true
		case mark == '[' && p.previous.Kind != lex.Word, mark == '{', mark == ':', mark == '=', mark == ';', depth > 0 && mark == ',':
			return false
		case isOpener(mark):
			depth++
		case isCloser(mark):
			depth--
		}
		hasOperator = hasOperator || mark != 0 || (p.token.Kind == lex.Word && string(p.spelling(p.token)) == "if")
		p.advance()
	}
	return false
}

// eachListed visits the tiles of a row of a list. It passes over what is not alone between two commas.
func (f *File) eachListed(span maze.Span, visit func(tile)) {
	p := f.parserAt(span)
	for p.token.Kind != lex.End {
		if t, ok := p.tile(); ok && t.isCell(p.Text) && (p.token.Mark == ',' || p.token.Kind == lex.End) {
			visit(t)
		}
		for p.token.Kind != lex.End && !p.take(',') {
			p.advance()
		}
	}
}
