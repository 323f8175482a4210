package prolog

import (
	"mazels/format/maze"
	"mazels/internal/lines"
)

// These look only at the blanks around an offset, never at its whole line,
// which may be the whole file.

func isBlank(c byte) bool   { return c == ' ' || c == '\t' }
func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

func blanksBefore(text []byte, offset int) int {
	for offset > 0 && isBlank(text[offset-1]) {
		offset--
	}
	return offset
}

func blanksAfter(text []byte, offset int) int {
	for offset < len(text) && isBlank(text[offset]) {
		offset++
	}
	return offset
}

// startsLine reports whether only blanks precede offset on its line.
func startsLine(text []byte, offset int) bool {
	offset = blanksBefore(text, offset)
	return offset == 0 || isLineEnd(text[offset-1])
}

// endsLine reports whether only blanks follow offset on its line.
func endsLine(text []byte, offset int) bool {
	offset = blanksAfter(text, offset)
	return offset == len(text) || isLineEnd(text[offset])
}

// adjoin reports whether only blanks and at most one line end lie between two offsets.
func adjoin(text []byte, end, start int) bool {
	if end = blanksAfter(text, end); end < start && isLineEnd(text[end]) {
		end = blanksAfter(text, lines.Next(text, end))
	}
	return end == start
}

// withTrailingComments returns the end of the comments that follow offset on
// its line, or offset if there are none.
func (p *parser) withTrailingComments(offset int) int {
	for i := p.commentFrom(offset); i < len(p.comments) && p.comments[i].Start == blanksAfter(p.text, offset); i++ {
		offset = p.comments[i].End
	}
	return offset
}

// freeLineEnd returns the first line end after offset that is in no quote or
// block comment, so that a comment may follow it.
func (p *parser) freeLineEnd(offset int) int {
	for {
		if offset = p.withTrailingComments(offset); endsLine(p.text, offset) {
			return blanksAfter(p.text, offset)
		}
		s := p.scannerAt(offset, len(p.text))
		offset = s.next().End
	}
}

// endings tells the line end in use at rising offsets, looking at each line once.
type endings struct {
	text    []byte
	current string
	until   int
}

func (e *endings) at(offset int) string {
	if e.current == "" || offset > e.until {
		e.current, e.until = lines.Ending(e.text, offset), lines.End(e.text, offset)
	}
	return e.current
}

func insertion(offset int, text string) maze.Edit {
	return maze.Edit{Span: maze.Span{Start: offset, End: offset}, Text: text}
}
