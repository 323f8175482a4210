package reader

import (
	"regexp"
	"sync"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A Regexp is compiled when it is first used, so that no run pays for the formats it does not meet.
type Regexp func() *regexp.Regexp

// Lazy returns the [Regexp] for a pattern.
func Lazy(pattern string) Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// FirstLine returns the part of a span that is on its first line.
func FirstLine(text []byte, span maze.Span) maze.Span {
	return maze.Span{Start: span.Start, End: lines.End(text[:span.End], span.Start)}
}

// UsualLength returns the length that most of some rows have, by a majority
// vote in one pass. Without a majority it is that of any row.
func UsualLength(rows int, length func(row int) int) (usual int) {
	lead := 0
	for row := range rows {
		switch n := length(row); {
		case lead == 0:
			usual, lead = n, 1
		case n == usual:
			lead++
		default:
			lead--
		}
	}
	return usual
}
