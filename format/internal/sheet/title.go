package sheet

import (
	"bytes"
	"strings"

	"mazels/format/internal/reader"
	"mazels/internal/lines"
)

const (
	maxTitleLength   = 80
	maxTitleDistance = 12 // in lines
)

// title returns the maze's name: a "Title:" line right below it, as Sokoban
// collections have, else the nearest comment above it, else the first line of
// the paragraph above it.
func (l *Level) title() string {
	if title, ok := l.titleBelow(); ok {
		return title
	}
	b := &l.Block
	line := b.Lines[0]
	if l.Header.Size != nil {
		line = l.Header.top
	}
	var title []byte
	first := line
	for range maxTitleDistance {
		var ok bool
		if line, ok = line.Above(b.Text, b.from()); !ok {
			break
		}
		text := Trim(line.In(b.Text))
		if len(text) == 0 && title != nil {
			break
		}
		if _, addressed := reader.Instruction(b.Text, line.Span()); !addressed && !isRule(text) && !isRuler(text) {
			title, first = text, line
		}
	}
	if title == nil || (!IsComment(title) && trailsPrevious(b, first)) {
		return ""
	}
	return tidyTitle(title)
}

func (l *Level) titleBelow() (string, bool) {
	text := l.Block.Text
	s := Scanner{Text: text, at: lines.Next(text, l.Maze.Span.End)}
	for i := 0; i < maxTitleDistance && s.More(); i++ {
		line := Trim(s.Next().In(text))
		if title, ok := bytes.CutPrefix(line, []byte("Title:")); ok {
			return tidyTitle(title), true
		}
		if !bytes.Contains(line, []byte(":")) {
			break
		}
	}
	return "", false
}

func tidyTitle(line []byte) string {
	title := bytes.TrimPrefix(bytes.TrimLeft(line, ";#/=-* \t"), []byte("Title:"))
	title = Trim(bytes.TrimRight(title, ";#=-*: \t"))
	if len(title) > maxTitleLength {
		return ""
	}
	return strings.ToValidUTF8(string(title), "\ufffd")
}

// isRule reports whether a line only repeats punctuation, as an underline does.
func isRule(line []byte) bool { return len(bytes.Trim(line, "-=_~*#;:+ \t")) == 0 }
