// Package lines finds the lines of a text. LF, CRLF and a lone CR each end one.
package lines

import (
	"bytes"
	"slices"
)

// Start returns the offset at which the line that holds offset begins.
func Start(text []byte, offset int) int {
	for offset > 0 && text[offset-1] != '\n' && text[offset-1] != '\r' {
		offset--
	}
	return offset
}

// End returns the offset of the first line end at or after offset, or the
// length of the text.
func End(text []byte, offset int) int {
	// Searching in windows keeps a text with only one kind of line end from
	// being searched to its end for the other kind on every line.
	const window = 512
	for ; offset < len(text); offset += window {
		part := text[offset:min(offset+window, len(text))]
		lf := bytes.IndexByte(part, '\n')
		if lf >= 0 {
			part = part[:lf]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			return offset + cr
		}
		if lf >= 0 {
			return offset + lf
		}
	}
	return len(text)
}

// Next returns the offset at which the line after the one that holds offset
// begins, or the length of the text.
func Next(text []byte, offset int) int {
	end := End(text, offset)
	if bytes.HasPrefix(text[end:], []byte("\r\n")) {
		return end + 2
	}
	return min(end+1, len(text))
}

// Ending returns the line end in use at offset: that of its own line, else of
// the line before, else LF.
func Ending(text []byte, offset int) string {
	if end := End(text, offset); end < len(text) {
		return string(text[end:Next(text, end)])
	}
	if start := Start(text, offset); start > 0 {
		return string(text[EndBefore(text, start):start])
	}
	return "\n"
}

// Usual returns the line end that most lines have.
func Usual(text []byte) string {
	crlf := bytes.Count(text, []byte("\r\n"))
	lf, cr := bytes.Count(text, []byte("\n"))-crlf, bytes.Count(text, []byte("\r"))-crlf
	switch {
	case cr > max(lf, crlf):
		return "\r"
	case crlf > lf:
		return "\r\n"
	}
	return "\n"
}

// EndBefore returns the offset of the line end that precedes the line which
// begins at start, or 0 for the first line.
func EndBefore(text []byte, start int) int {
	if bytes.HasSuffix(text[:start], []byte("\r\n")) {
		return start - 2
	}
	return max(start-1, 0)
}

// Indent returns the blanks that begin the line that holds offset.
func Indent(text []byte, offset int) string {
	line := text[Start(text, offset):]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// Difference returns the stretch of before to replace, and what with, to get
// after. It leaves out the whole lines that they share at either end.
func Difference(before, after []byte) (start, end int, changed []byte) {
	for line := range bytes.Lines(before) {
		if !bytes.HasPrefix(after[start:], line) || !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		start += len(line)
	}
	shared := 0
	for shared < min(len(before), len(after))-start && before[len(before)-1-shared] == after[len(after)-1-shared] {
		shared++
	}
	end = Next(before, len(before)-shared)
	return start, end, after[start : len(after)-(len(before)-end)]
}

// An Index holds the offset at which each line begins. A text that ends in a
// line end has an empty last line.
type Index []int

// NewIndex finds the lines of text.
func NewIndex(text []byte) Index {
	index := make(Index, 1, bytes.Count(text, []byte("\n"))+1)
	for end := End(text, 0); end < len(text); end = End(text, index[len(index)-1]) {
		index = append(index, Next(text, end))
	}
	return index
}

// Line returns the number, from zero, of the line that holds offset.
func (x Index) Line(offset int) int {
	line, exact := slices.BinarySearch(x, offset)
	if exact {
		return line
	}
	return line - 1
}
