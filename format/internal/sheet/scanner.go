package sheet

import (
	"bytes"

	"mazels/format/internal/reader"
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

// Above returns the line before l, or false if none begins at or after floor.
func (l Line) Above(text []byte, floor int) (Line, bool) {
	start := lines.Start(text, int(l.Start))
	if start == 0 {
		return Line{}, false
	}
	end := lines.EndBefore(text, start)
	if floor > 0 && end <= floor {
		return Line{}, false
	}
	return Line{int32(lines.Start(text, end)), int32(end)}, true
}

// A Scanner hands out the lines of a text. A copy scans on its own.
type Scanner struct {
	Text  []byte
	Floor int    // end of the last maze
	Tiles string // the characters to which settings give a meaning

	at     int
	onlyLF bool
}

func newScanner(in *reader.Input) *Scanner {
	return &Scanner{Text: in.Text, Tiles: tilesOf(&in.Config), onlyLF: bytes.IndexByte(in.Text, '\r') < 0}
}

// More reports whether a line is left.
func (s *Scanner) More() bool { return s.at < len(s.Text) }

// Left returns the number of bytes that are left.
func (s *Scanner) Left() int { return len(s.Text) - s.at }

// Peek returns the next line, which is empty at the end of the text.
func (s *Scanner) Peek() Line {
	if !s.onlyLF {
		return Line{int32(s.at), int32(lines.End(s.Text, s.at))}
	}
	length := bytes.IndexByte(s.Text[s.at:], '\n')
	if length < 0 {
		length = s.Left()
	}
	return Line{int32(s.at), int32(s.at + length)}
}

// Skip moves past a line that [Scanner.Peek] returned.
func (s *Scanner) Skip(l Line) {
	s.at = min(int(l.End)+1, len(s.Text))
	if s.at < len(s.Text) && s.Text[s.at] == '\n' && s.Text[l.End] == '\r' {
		s.at++
	}
}

// Next returns the next line and moves past it.
func (s *Scanner) Next() Line {
	l := s.Peek()
	s.Skip(l)
	return l
}

// learnTiles takes note of the characters that a directive names.
func (s *Scanner) learnTiles(in *reader.Input, comment Line) {
	const plenty = 256
	if len(s.Tiles) < plenty && reader.IsDirective(s.Text, comment.Span()) {
		settings := in.Settle(new(maze.Maze), []maze.Span{comment.Span()})
		s.Tiles += tilesOf(&settings)
	}
}

func tilesOf(s *reader.Settings) string {
	tiles := s.Wall + s.Floor + s.Items + markersOf(s.Start) + markersOf(s.Exits)
	for _, lock := range s.Doors {
		tiles += string(lock.Door) + string(lock.Key)
	}
	return tiles
}

func markersOf(spots []reader.Spot) (markers string) {
	for _, spot := range spots {
		if spot.Marker != 0 {
			markers += string(spot.Marker)
		}
	}
	return markers
}

const noBreakSpace = "\u00a0"

// TrimLeft removes leading spaces and tabs.
func TrimLeft(b []byte) []byte {
	for len(b) > 0 && (b[0] == ' ' || b[0] == '\t') {
		b = b[1:]
	}
	return b
}

// TrimRight removes trailing spaces, no-break spaces and tabs.
func TrimRight(b []byte) []byte {
	for n := len(b); n > 0; n = len(b) {
		switch {
		case b[n-1] == ' ' || b[n-1] == '\t':
			b = b[:n-1]
		case n > 1 && string(b[n-2:]) == noBreakSpace:
			b = b[:n-2]
		default:
			return b
		}
	}
	return b
}

// Trim removes the blanks at both ends.
func Trim(b []byte) []byte {
	b = TrimLeft(TrimRight(b))
	for len(b) > 1 && string(b[:2]) == noBreakSpace {
		b = TrimLeft(b[2:])
	}
	return b
}
