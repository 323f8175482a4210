package prolog

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// These look only at the blanks around an offset, never at its whole line,
// which may be the whole file.

func isBlank(r rune) bool {
	return r == ' ' || r == '\t' || (r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r))
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

func blanksBefore(text []byte, offset int) int {
	return len(bytes.TrimRightFunc(text[:offset], isBlank))
}

func blanksAfter(text []byte, offset int) int {
	return len(text) - len(bytes.TrimLeftFunc(text[offset:], isBlank))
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
