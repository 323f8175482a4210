package lsp

import (
	"bytes"
	"sort"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A mapper converts between the two ways of naming a place in a text:
//
//   - An offset counts bytes, as a [maze.Span] does.
//   - A position is the client's: a line and a count of UTF-16 units, both from
//     zero. LF, CRLF and a lone CR each end a line. A byte that is not UTF-8
//     counts as one unit, as its replacement character would.
//
// A position past the end of its line or of the text means that end. One inside
// a character, or an offset inside a character or a CRLF, means its start.
// A mapper is safe for concurrent use.
type mapper struct {
	text   []byte
	lines  lines.Index
	origin int // where in text offset 0 lies

	stopsMu sync.Mutex
	stops   map[int][]stop // of the long lines visited so far
}

// A stop is a known point in a line. Counting from the nearest stop keeps many
// conversions in one huge line from costing its length each.
type stop struct{ offset, units int }

const (
	stopDistance = 128
	bom          = "\ufeff"
)

func newMapper(text []byte) *mapper {
	return &mapper{text: text, lines: lines.NewIndex(text), stops: map[int][]stop{}}
}

// newBufferMapper is for a text as the client holds it. The client counts a
// byte order mark, and the spans of a parsed file don't.
func newBufferMapper(text []byte) *mapper {
	m := newMapper(text)
	if bytes.HasPrefix(text, []byte(bom)) {
		m.origin = len(bom)
	}
	return m
}

// withMark returns a mapper of the same text whose offsets count a byte order mark.
func (m *mapper) withMark() *mapper {
	return &mapper{text: m.text, lines: m.lines, stops: map[int][]stop{}}
}

func (m *mapper) offset(p protocol.Position) int {
	if int64(p.Line) >= int64(len(m.lines)) {
		return len(m.text) - m.origin
	}
	units := int(min(int64(p.Character), int64(len(m.text))))
	at := m.seek(int(p.Line), func(s stop) bool { return s.units > units })
	return max(at.offset-m.origin, 0)
}

func (m *mapper) position(offset int) protocol.Position {
	offset = min(max(offset, 0)+m.origin, len(m.text))
	line := m.lines.Line(offset)
	at := m.seek(line, func(s stop) bool { return s.offset > offset })
	return protocol.Position{Line: uint32(line), Character: uint32(at.units)}
}

func (m *mapper) span(r protocol.Range) maze.Span {
	start, end := m.offset(r.Start), m.offset(r.End)
	return maze.Span{Start: min(start, end), End: max(start, end)}
}

func (m *mapper) rangeOf(span maze.Span) protocol.Range {
	return protocol.Range{Start: m.position(span.Start), End: m.position(max(span.Start, span.End))}
}

// seek returns the last point of a line that is not past what is sought.
func (m *mapper) seek(line int, past func(stop) bool) stop {
	at, end := stop{offset: m.lines[line]}, len(m.text)
	if line+1 < len(m.lines) {
		end = lines.EndBefore(m.text, m.lines[line+1])
	}
	if end-at.offset > stopDistance {
		stops := m.stopsOf(line, end)
		at = stops[sort.Search(len(stops), func(i int) bool { return past(stops[i]) })-1]
	}
	for at.offset < end {
		next := m.step(at)
		if past(next) {
			break
		}
		at = next
	}
	return at
}

func (m *mapper) step(s stop) stop {
	if m.text[s.offset] < utf8.RuneSelf {
		return stop{s.offset + 1, s.units + 1}
	}
	r, size := utf8.DecodeRune(m.text[s.offset:])
	return stop{s.offset + size, s.units + utf16.RuneLen(r)}
}

func (m *mapper) stopsOf(line, end int) []stop {
	m.stopsMu.Lock()
	defer m.stopsMu.Unlock()
	stops := m.stops[line]
	if stops == nil {
		stops = []stop{{offset: m.lines[line]}}
		for at := stops[0]; at.offset < end; at = m.step(at) {
			if at.offset-stops[len(stops)-1].offset >= stopDistance {
				stops = append(stops, at)
			}
		}
		m.stops[line] = stops
	}
	return stops
}
