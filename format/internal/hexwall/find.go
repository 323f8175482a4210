package hexwall

import (
	"bytes"
	"iter"
	"slices"

	"mazels/format/maze"
	"mazels/internal/lines"
)

const (
	// So many characters of a line show whether it is a row.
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
		following, _ := nextLine(text, next)
		switch line, below := text[span.Start:span.End], text[following.Start:following.End]; {
		case span.Empty():
		case line[0] == ';':
			comments = append(comments, span)
		case mostly(line, wallBits[maze.Up]) && !isPair(line):
			return at, comments, hasLeftWall(line) || hasLeftWall(below)
		case isInnerRow(line) && hasLeftWall(below) && !isClosed(below, maze.Up):
			return at, comments, true // the first row is lost, or has run into the second
		default:
			titles++
		}
		at = next
	}
	return 0, nil, false
}

func hasLeftWall(row []byte) bool {
	return len(row) > 0 && values[row[0]] != notDigit && hasWall(row[0], maze.Left)
}

// isInnerRow reports whether a line has a wall at each end, and its digits mostly agree on those between.
func isInnerRow(line []byte) bool {
	if !hasLeftWall(line) || !hasWall(line[len(line)-1], maze.Right) {
		return false
	}
	var t tally
	t.addRow(line[:min(len(line), sampleLength)])
	return t.mostlyAgrees()
}

// rowsFrom yields the rows from the top one on. Until a whole row is closed
// below, the next line is one too, however badly it is typed.
func rowsFrom(text []byte, top int) iter.Seq[maze.Span] {
	return func(yield func(maze.Span) bool) {
		row, at := nextLine(text, top)
		for widthAbove := 0; yield(row); {
			last, apart := text[row.Start:row.End], false
			for row, at = nextLine(text, at); row.Empty() && at < len(text); row, at = nextLine(text, at) {
				apart = true
			}
			if row.Empty() || !continues(last, text[row.Start:row.End], apart, len(last) == widthAbove && hasLeftWall(last)) {
				return
			}
			widthAbove = len(last)
		}
	}
}

// continues reports whether a line is one more row after last. apart says that
// blank lines lie between them, and whole that last is no part of a split row.
func continues(last, line []byte, apart, whole bool) bool {
	digits, others := count(line, 0)
	if digits < others {
		return false
	}
	// Without a comma, "95 53" may be a row with a slip.
	hasComma := bytes.Contains(line, []byte(","))
	if isPair(line) && (mostly(last, wallBits[maze.Down]) || (apart && hasComma)) {
		return false
	}
	unlikeRow := hasComma || max(len(line)-len(last), len(last)-len(line)) > 1
	mayBeLast := isClosed(last, maze.Down)
	return !mayBeLast || (!apart && (!whole || !unlikeRow))
}

func isClosed(row []byte, side maze.Side) bool {
	return !slices.ContainsFunc(row, func(b byte) bool { return !hasWall(b, side) })
}

func isPair(line []byte) bool {
	return len(line) <= sampleLength && bytes.ContainsAny(line, " ,;") && pairPattern().Match(line)
}
