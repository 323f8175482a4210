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
//     zero. LF and CRLF end a line, and so may a lone CR: see returns.go. A byte
//     that is not UTF-8 counts as one unit, as its replacement character would.
//
// A position past the end of its line or of the text means that end. One inside
// a character, or an offset inside a character or a CRLF, means its start.
// A mapper is safe for concurrent use.
type mapper struct {
	text   []byte
	lines  lines.Index
	origin int // where in text offset 0 lies

	onlyLF    bool // a lone CR ends no line
	crIsInner bool // a position can name the middle of a CRLF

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

// newLineFeedMapper is for a client that ends a line only at an LF.
func newLineFeedMapper(text []byte) *mapper {
	m := &mapper{text: text, lines: lines.Index{0}, onlyLF: true, stops: map[int][]stop{}}
	end := 0
	for line := range bytes.Lines(text) {
		if end += len(line); text[end-1] == '\n' {
			m.lines = append(m.lines, end)
		}
	}
	return m
}

// mapperOf counts a text's lines as the client does. Even Neovim takes CRs for
// line ends in a text that has no others.
func (can *capabilities) mapperOf(text []byte) *mapper {
	if can.onlyLF && bytes.IndexByte(text, '\n') >= 0 {
		return newLineFeedMapper(text)
	}
	return newMapper(text)
}

// pastMark has offsets begin after a byte order mark, as the spans of a parsed
// file do. The client's positions count it.
func (m *mapper) pastMark() *mapper {
	if bytes.HasPrefix(m.text, []byte(bom)) {
		m.origin = len(bom)
	}
	return m
}

// forChanges returns a mapper of the same text for the client's own changes.
// Its offsets count a byte order mark. Where line ends are mixed, Neovim shows
// the CR of a CRLF as a character, which the user can delete or type after.
func (m *mapper) forChanges() *mapper {
	return &mapper{text: m.text, lines: m.lines, onlyLF: m.onlyLF, crIsInner: m.onlyLF, stops: map[int][]stop{}}
}

// remap is [mapper.forChanges] for another text of the same client's.
func (m *mapper) remap(text []byte) *mapper {
	if m.onlyLF {
		return newLineFeedMapper(text).forChanges()
	}
	return newMapper(text)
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
	if last := line+1 == len(m.lines); !last && m.crIsInner {
		end = m.lines[line+1] - 1
	} else if !last {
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
