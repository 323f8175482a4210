package report

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/check"
)

// A position counts lines, and columns in characters, from 1.
type position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

type extent struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

// positions hold those offsets of a text that its findings speak of.
type positions map[int]position

func (p positions) of(span maze.Span) extent { return extent{p[span.Start], p[span.End]} }

// locate finds all positions in one sweep. So it needs no index of the lines,
// and many findings on one huge line cost no more than one.
func locate(text []byte, findings []check.Finding) positions {
	var offsets []int
	for _, f := range findings {
		offsets = append(offsets, f.Span.Start, f.Span.End)
		for _, related := range f.Related {
			offsets = append(offsets, related.Span.Start, related.Span.End)
		}
	}
	slices.Sort(offsets)
	found, at, done := make(positions, len(offsets)), position{1, 1}, 0
	for _, offset := range offsets {
		end := offset
		if end > done && end < len(text) && text[end-1] == '\r' && text[end] == '\n' {
			end-- // a CRLF is never split
		}
		at = at.after(text[done:end])
		found[offset], done = at, end
	}
	return found
}

func (p position) after(text []byte) position {
	ends := bytes.Count(text, []byte("\n"))
	if returns := bytes.Count(text, []byte("\r")); returns > 0 {
		ends += returns - bytes.Count(text, []byte("\r\n"))
	}
	if ends > 0 {
		p, text = position{p.Line + ends, 1}, text[bytes.LastIndexAny(text, "\r\n")+1:]
	}
	p.Column += utf8.RuneCount(text)
	return p
}
