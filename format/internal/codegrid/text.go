package codegrid

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"mazels/format/internal/lex"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// mayHoldLines reports whether a string has a line end, or an escape that may be one.
func mayHoldLines(text []byte, t lex.Token) bool {
	return bytes.ContainsAny(text[t.Body.Start:t.Body.End], "\\\r\n")
}

// mayJoin reports whether another string may be joined to the one in view.
func (p *parser) mayJoin() bool {
	ahead := p.Scanner
	next := ahead.Peek()
	return next == '+' || next == '.' || next == '"' || next == '\'' || lex.IsWordByte(next)
}

// isDocstring reports whether the string in view is a statement of its own. A maze in one is an illustration.
func (p *parser) isDocstring(inBrackets bool) bool {
	continued := bytes.IndexByte(p.Text[p.previous.End:p.token.Start], '\\') >= 0
	return p.Language.Docstrings && !inBrackets && p.startsLine() && !continued
}

// joinedStrings moves past the string in view and those that follow it after +, .. or nothing.
func (p *parser) joinedStrings(inBrackets bool) (pieces []lex.Token) {
	for {
		pieces = append(pieces, p.token)
		p.advance()
		if p.token.Kind == lex.String && p.Language.AdjacentStrings && !p.previous.Unclosed && !p.isDocstring(inBrackets) {
			continue
		}
		if p.token.Mark != '+' && p.token.Mark != '.' {
			return pieces
		}
		ahead := *p
		if (!ahead.take('+') && !ahead.takeMarks("..")) || ahead.token.Kind != lex.String {
			return pieces
		}
		*p = ahead
	}
}

func checkPieces(pieces []lex.Token, found *flaws) {
	for _, piece := range pieces {
		opening := maze.Span{Start: piece.Start, End: piece.Body.Start}
		switch {
		case piece.Unclosed:
			found.add(opening, "this string is never closed")
		case piece.HasHoles:
			found.addComputed(opening, "code computes a part of this string")
		}
	}
}

// textFlaws is asked after the pieces of a whole text, and the token before them.
func (p *parser) textFlaws(before lex.Token, pieces []lex.Token) (found flaws) {
	checkPieces(pieces, &found)
	for _, t := range []lex.Token{before, p.token} {
		if t.Mark == '+' || t.Mark == '*' || t.Mark == '%' {
			found.addComputed(t.Span, "code computes a part of this string")
		}
	}
	return found
}

// variationSelector makes the character before it an emoji, and belongs to that tile.
const variationSelector = "\ufe0f"

// eachChar visits the characters of the strings that lie within a span.
func eachChar(text []byte, pieces []lex.Token, within maze.Span, visit func(char rune, t tile)) {
	first, _ := slices.BinarySearchFunc(pieces, within.Start, func(t lex.Token, offset int) int { return t.Body.End - offset })
	for _, piece := range pieces[first:] {
		if piece.Body.Start >= within.End {
			return
		}
		body := text[:piece.Body.End]
		for at := max(piece.Body.Start, within.Start); at < min(len(body), within.End); {
			char, next := piece.Quote.Char(body, at)
			if char > 0x7f && bytes.HasPrefix(body[next:], []byte(variationSelector)) {
				next += len(variationSelector)
			}
			if span := (maze.Span{Start: at, End: next}); char != lex.NoChar {
				visit(char, tile{span, span, piece.Quote})
			}
			at = next
		}
	}
}

// A textLine is one line of the value of some strings.
type textLine struct {
	span   maze.Span // without its line end
	chars  int
	indent int // the blanks that begin it, unless they are escapes
}

func (l textLine) isBlank() bool { return l.indent == l.chars }

func splitLines(text []byte, pieces []lex.Token) []textLine {
	start := pieces[0].Body.Start
	found := []textLine{{span: maze.Span{Start: start, End: start}}}
	eachChar(text, pieces, maze.Span{Start: start, End: pieces[len(pieces)-1].Body.End}, func(char rune, t tile) {
		last := &found[len(found)-1]
		switch {
		case char == '\n':
			found = append(found, textLine{span: maze.Span{Start: t.End, End: t.End}})
			return
		case char == '\r':
			return
		case last.chars == 0:
			last.span.Start = t.Start
		}
		if last.isBlank() && (char == ' ' || char == '\t') && t.End == last.span.Start+last.chars+1 {
			last.indent++
		}
		last.chars++
		last.span.End = t.End
	})
	return found
}

// continuedLines cuts a string without line ends where a backslash carries it on to the next line.
func continuedLines(text []byte, piece lex.Token) (found []textLine) {
	for piece.Body.Start < piece.Body.End {
		part := piece
		part.Body.End = lines.Next(text[:piece.Body.End], piece.Body.Start)
		if line := splitLines(text, []lex.Token{part})[0]; line.chars > 0 {
			found = append(found, line)
		}
		piece.Body.Start = part.Body.End
	}
	return found
}

// stringRow returns the row that some strings hold. It may end in a line end; more lines are no row.
func stringRow(text []byte, pieces []lex.Token) (row rowDraft, ok bool) {
	if len(pieces) == 1 && !mayHoldLines(text, pieces[0]) {
		body := pieces[0].Body
		return rowDraft{span: body, pieces: pieces, length: utf8.RuneCount(text[body.Start:body.End])}, true
	}
	all := splitLines(text, pieces)
	isOneLine := len(all) == 1 || (len(all) == 2 && all[1].chars == 0)
	return rowDraft{span: all[0].span, pieces: pieces, length: all[0].chars}, isOneLine && !isContinuedGrid(text, pieces[0])
}

// isContinuedGrid reports whether a string goes on over enough lines to be a grid itself.
func isContinuedGrid(text []byte, piece lex.Token) bool {
	return lex.HoldsLineEnd(text, piece.Body.Start, piece.Body.End) && len(continuedLines(text, piece)) >= minRows
}

// textDrafts returns a draft for each run of lines between empty ones. Without
// line ends, each of the strings is a row, and so is each line that one continues on.
// With hasBars, a '|' ends the margin of each line, as for Kotlin's trimMargin.
func textDrafts(text []byte, pieces []lex.Token, hasBars bool) (drafts []draft) {
	all := splitLines(text, pieces)
	if len(all) == 1 {
		all = all[:0]
		for _, piece := range pieces {
			all = append(all, continuedLines(text, piece)...)
		}
	}
	whole := maze.Span{Start: pieces[0].Start, End: pieces[len(pieces)-1].End}
	isIndented := len(pieces) == 1 && lex.HoldsLineEnd(text, whole.Start, whole.End)
	for len(all) > 0 {
		block := all[:blockLength(all)]
		all = all[max(len(block), 1):]
		if len(block) < minRows {
			continue
		}
		if isIndented {
			dedent(block, pieces[0].Body.Start)
		}
		d := draft{span: maze.Span{Start: block[0].span.Start, End: block[len(block)-1].span.End}, strings: pieces, isFlat: true}
		for _, l := range block {
			if hasBars {
				l.span = afterBar(text, l.span)
			}
			d.rows = append(d.rows, rowDraft{span: l.span, pieces: pieces})
		}
		drafts = append(drafts, d)
	}
	if len(drafts) > 0 {
		drafts[0].span.Start, drafts[len(drafts)-1].span.End = whole.Start, whole.End
	}
	return drafts
}

// afterBar returns a line without the blanks and the '|' that begin it, if it has that bar.
func afterBar(text []byte, line maze.Span) maze.Span {
	if start := lex.BlanksAfter(text[:line.End], line.Start); bytes.HasPrefix(text[start:line.End], []byte("|")) {
		line.Start = start + 1
	}
	return line
}

// blockLength returns the number of lines before the first empty one. A line of
// blanks that is as long as those around it is a row of floor.
func blockLength(all []textLine) int {
	for i, l := range all {
		isRowOfFloor := i > 0 && i+1 < len(all) && l.chars == all[i-1].chars && l.chars == all[i+1].chars
		if l.isBlank() && !isRowOfFloor {
			return i
		}
	}
	return len(all)
}

// dedent drops the margin that the lines share, as programs do. A line that
// begins right after the opening quotes has none.
func dedent(block []textLine, body int) {
	if block[0].span.Start == body {
		if block[0].chars == block[1].chars {
			return
		}
		block = block[1:]
	}
	margin := slices.MinFunc(block, func(a, b textLine) int { return a.indent - b.indent }).indent
	for i := range block {
		block[i].span.Start += margin
	}
}
