package lex

// NoBreakSpace counts as a blank. Code that is pasted from a web page is full of it.
const NoBreakSpace = "\u00a0"

func hasAt(text []byte, offset int, s string) bool {
	return offset >= 0 && len(text)-offset >= len(s) && string(text[offset:offset+len(s)]) == s
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' || b == '\f' }

// IsLineEnd reports whether b is LF or CR.
func IsLineEnd(b byte) bool { return b == '\n' || b == '\r' }

// IsWordByte reports whether b can be part of a name, a number or a string's prefix.
func IsWordByte(b byte) bool { return wordBytes[b] }

var wordBytes = func() (set [256]bool) {
	for i := range set {
		b := byte(i)
		set[i] = (b|0x20)-'a' < 26 || b-'0' <= 9 || b == '_' || b == '$' || b == '@' || b >= 0x80
	}
	return set
}()

// WordEnd returns where the word that begins at offset ends.
func WordEnd(text []byte, offset int) int {
	for offset < len(text) && wordBytes[text[offset]] && (text[offset] != NoBreakSpace[0] || !hasAt(text, offset, NoBreakSpace)) {
		offset++
	}
	return offset
}

// BlanksBefore returns where the blanks that end at offset begin.
func BlanksBefore(text []byte, offset int) int {
	for {
		switch {
		case offset > 0 && isBlank(text[offset-1]):
			offset--
		case hasAt(text, offset-len(NoBreakSpace), NoBreakSpace):
			offset -= len(NoBreakSpace)
		default:
			return offset
		}
	}
}

// BlanksAfter returns where the blanks that begin at offset end.
func BlanksAfter(text []byte, offset int) int {
	for {
		switch {
		case offset < len(text) && isBlank(text[offset]):
			offset++
		case hasAt(text, offset, NoBreakSpace):
			offset += len(NoBreakSpace)
		default:
			return offset
		}
	}
}

// Indent returns the blanks before offset, and whether they are all that its line
// holds so far. Unlike a search for the line's start, it is quick in a very long line.
func Indent(text []byte, offset int) (indent []byte, first bool) {
	start := BlanksBefore(text, offset)
	return text[start:offset], start == 0 || IsLineEnd(text[start-1])
}

// EndsLine reports whether only blanks follow offset on its line.
func EndsLine(text []byte, offset int) bool {
	next := BlanksAfter(text, offset)
	return next == len(text) || IsLineEnd(text[next])
}

// HoldsLineEnd reports whether a line ends between two offsets.
func HoldsLineEnd(text []byte, start, end int) bool {
	for at := start; at < end; at++ {
		if IsLineEnd(text[at]) {
			return true
		}
	}
	return false
}
