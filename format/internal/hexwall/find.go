package hexwall

import (
	"bytes"
	"slices"

	"mazels/format/maze"
	"mazels/internal/lines"
)

const (
	// Rows are told by their beginning.
	sampleLength  = 64
	maxTitleLines = 3
)

// nextLine returns the line at offset without the blanks around it, and the offset of the next.
func nextLine(text []byte, offset int) (maze.Span, int) {
	end := lines.End(text, offset)
	rest := bytes.TrimLeft(text[offset:end], " \t")
	start := end - len(rest)
	return maze.Span{Start: start, End: start + len(bytes.TrimRight(rest, " \t"))}, lines.Next(text, end)
}

// count returns how many of a line's first characters are digits with all the bits, and how many are not.
func count(line []byte, bits byte) (with, without int) {
	line = line[:min(len(line), sampleLength)]
	for _, b := range line {
		if values[b] != notDigit && values[b]&bits == bits {
			with++
		}
	}
	return with, len(line) - with
}

// mostly is [count] with room for a slip, or for one in four.
func mostly(line []byte, bits byte) bool {
	with, without := count(line, bits)
	return with > 0 && without <= max(with/3, 1)
}

// findTop returns the offset of the first row, which may follow a title, and
// the ";" comments above it. Every drawn grid comes here too, and is turned
// away by its first lines: one of 0 and 1 has no wall on a cell's left.
func findTop(text []byte) (top int, comments []maze.Span, found bool) {
	for at, titles := 0, 0; at < len(text) && titles <= maxTitleLines; {
		span, next := nextLine(text, at)
		switch line := text[span.Start:span.End]; {
		case span.Empty():
		case line[0] == ';':
			comments = append(comments, span)
		case mostly(line, wallBits[maze.Up]) && !isPair(line):
			below, _ := nextLine(text, next)
			hasLeft := func(row maze.Span) bool { return !row.Empty() && mostly(text[row.Start:][:1], wallBits[maze.Left]) }
			return at, comments, hasLeft(span) || hasLeft(below)
		default:
			titles++
		}
		at = next
	}
	return 0, nil, false
}

// findRows returns the rows from the top one on. Until a row is closed below,
// the next line is one too, however badly it is typed.
func findRows(text []byte, top int) []maze.Span {
	first, at := nextLine(text, top)
	rows, above := []maze.Span{first}, text[first.Start:first.End]
	for apart := false; at < len(text); {
		var row maze.Span
		if row, at = nextLine(text, at); row.Empty() {
			apart = true
			continue
		}
		line := text[row.Start:row.End]
		digits, others := count(line, 0)
		switch {
		case digits < others, mostly(above, wallBits[maze.Down]) && isPair(line):
			return rows
		case isClosedBelow(above) && (apart || max(len(line)-len(above), len(above)-len(line)) > 1):
			return rows
		}
		rows, above, apart = append(rows, row), line, false
	}
	return rows
}

func isClosedBelow(row []byte) bool {
	return !slices.ContainsFunc(row, func(b byte) bool { return values[b]&wallBits[maze.Down] == 0 })
}

func isPair(line []byte) bool {
	return len(line) <= sampleLength && bytes.ContainsAny(line, " ,;") && pairPattern().Match(line)
}
