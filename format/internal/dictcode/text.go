package dictcode

import "mazels/internal/lines"

func byteSet(members string) (set [256]bool) {
	for _, b := range []byte(members) {
		set[b] = true
	}
	return set
}

var isSpace = byteSet(" \t\f\r\n")

func isBlank(b byte) bool        { return b == ' ' || b == '\t' || b == '\f' }
func isLineEnd(b byte) bool      { return b == '\n' || b == '\r' }
func isQuote(b byte) bool        { return b == '"' || b == '\'' }
func mayBeginTrivia(b byte) bool { return b == '#' || b == '/' || b == '\\' }

// IsWordByte reports whether b can be part of a name or a number.
func IsWordByte(b byte) bool { return (b|0x20)-'a' < 26 || b-'0' <= 9 || b == '_' || b >= 0x80 }

// NoBreakSpace counts as a blank. Code that is pasted from a web page is full of it.
const NoBreakSpace = "\u00a0"

func isNoBreakSpace(text []byte, offset int) bool {
	return offset >= 0 && offset+1 < len(text) && text[offset] == NoBreakSpace[0] && text[offset+1] == NoBreakSpace[1]
}

// blanksBefore returns where the blanks that end at offset begin.
func blanksBefore(text []byte, offset int) int {
	for {
		switch {
		case offset > 0 && isBlank(text[offset-1]):
			offset--
		case isNoBreakSpace(text, offset-len(NoBreakSpace)):
			offset -= len(NoBreakSpace)
		default:
			return offset
		}
	}
}

// blanksAfter returns where the blanks that begin at offset end.
func blanksAfter(text []byte, offset int) int {
	for {
		switch {
		case offset < len(text) && isBlank(text[offset]):
			offset++
		case isNoBreakSpace(text, offset):
			offset += len(NoBreakSpace)
		default:
			return offset
		}
	}
}

// Indent returns the blanks before offset, if they are all that its line holds
// so far. Unlike a search for the line's start, it is quick in a very long line.
func Indent(text []byte, offset int) (indent []byte, first bool) {
	start := blanksBefore(text, offset)
	return text[start:offset], start == 0 || isLineEnd(text[start-1])
}

func wordEnd(text []byte, offset int) int {
	for offset < len(text) && IsWordByte(text[offset]) && !isNoBreakSpace(text, offset) {
		offset++
	}
	return offset
}

// endsLine reports whether only blanks follow offset on its line.
func endsLine(text []byte, offset int) bool {
	next := blanksAfter(text, offset)
	return next == len(text) || isLineEnd(text[next])
}

// EndingBefore returns the line end above the token at offset, if that token
// begins its line, and otherwise fallback.
func EndingBefore(text []byte, offset int, fallback string) string {
	indent, first := Indent(text, offset)
	line := offset - len(indent)
	if !first || line == 0 {
		return fallback
	}
	return string(text[lines.EndBefore(text, line):line])
}
