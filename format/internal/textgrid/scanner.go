package textgrid

import (
	"bytes"

	"mazels/format/internal/grid"
	"mazels/internal/lines"
)

// A Scanner hands out the lines of a text. A copy scans on its own.
type Scanner struct {
	Text  []byte
	From  int    // end of the last maze
	Tiles string // the characters to which settings give a meaning

	at     int
	onlyLF bool
}

// NewScanner returns a scanner at the start of the text.
func NewScanner(text []byte) *Scanner {
	return &Scanner{Text: text, onlyLF: bytes.IndexByte(text, '\r') < 0}
}

// More reports whether a line is left.
func (s *Scanner) More() bool { return s.at < len(s.Text) }

// Left returns the number of bytes that are left.
func (s *Scanner) Left() int { return len(s.Text) - s.at }

// Peek returns the next line, which is empty at the end of the text.
func (s *Scanner) Peek() grid.Line {
	if !s.onlyLF {
		return grid.Line{Start: int32(s.at), End: int32(lines.End(s.Text, s.at))}
	}
	length := bytes.IndexByte(s.Text[s.at:], '\n')
	if length < 0 {
		length = s.Left()
	}
	return grid.Line{Start: int32(s.at), End: int32(s.at + length)}
}

// Skip moves past a line.
func (s *Scanner) Skip(l grid.Line) {
	s.at = min(int(l.End)+1, len(s.Text))
	if s.at < len(s.Text) && s.Text[s.at] == '\n' && s.Text[l.End] == '\r' {
		s.at++
	}
}

// Next returns the next line and moves past it.
func (s *Scanner) Next() grid.Line {
	l := s.Peek()
	s.Skip(l)
	return l
}

// Offset returns where the next line begins.
func (s *Scanner) Offset() int { return s.at }

// IsComment reports whether a line is a ";" comment, and no row of cells that
// are separated by semicolons and begin with an empty one.
func IsComment(line []byte) bool {
	line = grid.TrimLeft(line)
	if len(line) == 0 || line[0] != ';' {
		return false
	}
	separators := bytes.Count(line, []byte(";"))
	return separators < 2 || separators == len(line) || 2*separators < len(line) || bytes.Contains(line, []byte("; "))
}

// SkipToParagraph moves on to the line after the last blank one before an
// offset, if there is one. At the end of the text it moves there.
func (s *Scanner) SkipToParagraph(offset int) {
	if offset == len(s.Text) {
		s.at = offset
		return
	}
	for start := lines.Start(s.Text, offset); start > s.at; {
		end := lines.EndBefore(s.Text, start)
		above := lines.Start(s.Text, end)
		if len(grid.Trim(s.Text[above:end])) == 0 {
			s.at = start
		}
		start = above
	}
}
