package ascii

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/internal/sheet"
)

// The tests in this file tell rows from the lines around them. Each takes
// lines without the blanks at their ends, and reads only their beginning.
const sampleLength = 96

func sample(line []byte) []byte { return line[:min(len(line), sampleLength)] }

// isProse reports whether a line has words: rows repeat a few characters, and
// text has many. The tiles that settings name don't count as letters.
func isProse(line []byte, tiles string) bool {
	const enough = 32
	var seen [256]bool
	distinct, filled, run, longest := 0, 0, 0, 0
	for line = sample(line); len(line) > 0 && filled < enough; {
		r, size := utf8.DecodeRune(line)
		if line = line[size:]; r != ' ' {
			filled++
		}
		if r < 'A' || !unicode.IsLetter(r) {
			run = 0
			continue
		}
		run++
		longest = max(longest, run)
		if !seen[byte(r)] && !strings.ContainsRune(wallLetters, r) && !strings.ContainsRune(tiles, r) {
			seen[byte(r)] = true
			distinct++
		}
	}
	return longest >= 3 && distinct >= 3 && 3*distinct > filled
}

// areAlike reports whether two lines could be rows of one grid.
func areAlike(a, b []byte, tiles string) bool {
	if isProse(b, tiles) {
		return a[0] == b[0] && a[len(a)-1] == b[len(b)-1] && !unicode.IsLetter(rune(a[0]))
	}
	if isBracket(a) || isBracket(b) {
		return false
	}
	var inA [256]bool
	for _, c := range sample(a) {
		inA[c] = c > ' ' && !sheet.Has(separators, c)
	}
	for _, c := range sample(b) {
		if inA[c] {
			return true
		}
	}
	// A wall and a corridor may share nothing, but neither is an underline or a ruler.
	return isMarkers(a) || isMarkers(b) ||
		(utf8.RuneCount(a) == utf8.RuneCount(b) && !isUnderline(a) && !isUnderline(b) && max(countKinds(a), countKinds(b)) <= 6)
}

// isBracket reports whether a line only opens or closes a pasted list.
func isBracket(line []byte) bool {
	return len(line) <= 2 && sheet.Has("[]{}()", line[0]) && string(line) != "[]"
}

// isMarkers reports whether a row is all floor, trimmed down to its markers.
func isMarkers(line []byte) bool { return len(bytes.Trim(line, "SEG ")) == 0 && len(line) != 2 }

func isUnderline(line []byte) bool { return sheet.Has("-=_~", line[0]) && isUniform(line) }

func isUniform(line []byte) bool {
	_, size := utf8.DecodeRune(line)
	return bytes.Equal(line[size:], line[:len(line)-size])
}

// isLid reports whether a line could be the top or the bottom of a border: one
// character other than floor, with at most a door or two.
func isLid(line []byte) bool {
	if line = sample(line); utf8.RuneCount(line) < 3 {
		return false
	}
	for _, at := range [2]int{0, len(line) / 2} {
		for at > 0 && !utf8.RuneStart(line[at]) {
			at--
		}
		_, size := utf8.DecodeRune(line[at:])
		if sheet.Has(usualFloors+separators, line[at]) {
			continue
		}
		cells := utf8.RuneCount(line)
		for i := range len(separators) {
			cells -= bytes.Count(line, []byte{separators[i]})
		}
		if others := cells - bytes.Count(line, line[at:at+size]); others <= min(cells/4, 2+cells/16) {
			return true
		}
	}
	return false
}

// isLabel reports whether a line beside a lid is a title or a legend, such as
// "# 1". It does not end in the lid's wall, as a row would, and much of it is
// neither wall nor floor.
func isLabel(line, neighbour []byte, sameWidth func() bool) bool {
	if line[len(line)-1] == neighbour[len(neighbour)-1] || isMarkers(line) {
		return false
	}
	filled, foreign := 0, 0
	for _, c := range sample(line) {
		if !sheet.Has(" "+separators, c) {
			filled++
		}
		if !sheet.Has(usualFloors+separators+"SE", c) && bytes.IndexByte(sample(neighbour), c) < 0 {
			foreign++
		}
	}
	return foreign > 0 && 3*foreign >= filled && isLid(neighbour) &&
		(!sameWidth() || (countKinds(line) >= 6 && bytes.IndexByte(line, ' ') >= 0))
}

// countKinds returns the number of different bytes in a line.
func countKinds(line []byte) int {
	var seen [256]bool
	kinds := 0
	for _, c := range sample(line) {
		if !seen[c] {
			seen[c], kinds = true, kinds+1
		}
	}
	return kinds
}

// isHeader reports whether a line is a few numbers that are not shaped like
// the row beside it, which may have digits too.
func isHeader(text []byte, line sheet.Line, neighbour []byte) bool {
	const mostNumbers, mostDigits = 6, 4
	own := sheet.Trim(line.In(text))
	if len(own) == 0 || !sheet.Has(`"0123456789`, own[0]) {
		return false
	}
	isRow := func(n sheet.Number) bool {
		digits := n.Span.End - n.Span.Start
		return digits > mostDigits || (digits > 2 && text[n.Span.Start] == '0')
	}
	numbers := sheet.Numbers(text, line)
	if len(numbers) == 0 || len(numbers) > mostNumbers || slices.ContainsFunc(numbers, isRow) {
		return false
	}
	fields := len(bytes.FieldsFunc(sample(neighbour), func(r rune) bool { return strings.ContainsRune(" "+separators, r) }))
	if fields == len(numbers) && (fields > 2 || (fields == 1 && len(own) == len(neighbour) && len(own) > 2)) {
		return false
	}
	return len(numbers) == 2 || len(own) <= 2 || hasFigures(own) || 2*len(own) < len(neighbour)
}

// hasFigures reports whether a line of numbers has any but 0 and 1.
func hasFigures(line []byte) bool {
	if bytes.ContainsAny(line, "23456789") {
		return true
	}
	return bytes.ContainsAny(line, " "+separators) && (bytes.Contains(line, []byte("10")) || bytes.Contains(line, []byte("11")))
}
