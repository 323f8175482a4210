package grid

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A Line is a line without its line end, and a row also without its number.
// It is half the size of a [maze.Span].
type Line struct{ Start, End int32 }

// In returns the line's bytes.
func (l Line) In(text []byte) []byte { return text[l.Start:l.End] }

// Span returns the line as a span.
func (l Line) Span() maze.Span { return maze.Span{Start: int(l.Start), End: int(l.End)} }

// Above returns the line before l, or false if none begins at or after from.
func (l Line) Above(text []byte, from int) (Line, bool) {
	start := lines.Start(text, int(l.Start))
	if start == 0 {
		return Line{}, false
	}
	end := lines.EndBefore(text, start)
	if from > 0 && end <= from {
		return Line{}, false
	}
	return Line{int32(lines.Start(text, end)), int32(end)}, true
}

const noBreakSpace = "\u00a0"

// TrimLeft removes leading spaces and tabs.
func TrimLeft(b []byte) []byte {
	for len(b) > 0 && (b[0] == ' ' || b[0] == '\t') {
		b = b[1:]
	}
	return b
}

// TrimRight removes trailing blanks, among them those that pasting leaves, such as no-break spaces.
func TrimRight(b []byte) []byte {
	for n := len(b); n > 0; n = len(b) {
		r, size := rune(b[n-1]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeLastRune(b)
		}
		if !isSpace(r) {
			break
		}
		b = b[:n-size]
	}
	return b
}

// Trim removes the blanks at both ends.
func Trim(b []byte) []byte {
	b = TrimLeft(TrimRight(b))
	if len(b) > 0 && b[0] >= utf8.RuneSelf {
		return bytes.TrimLeftFunc(b, isSpace)
	}
	return b
}

func isSpace(r rune) bool {
	return r == ' ' || r == '\t' || (r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r))
}
