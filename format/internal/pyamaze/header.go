package pyamaze

import (
	"bytes"
	"slices"
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/spell"
)

// The header is looked for in this many bytes, since other files may be one enormous line.
const reach = 512

// findHeader returns the header, which may follow a title, and the name of its first column.
func (t *table) findHeader() (line maze.Span, title []byte, ok bool) {
	top := t.text[:min(reach, len(t.text))]
	for ; ; line.Start = lines.Next(top, line.End) {
		if line.End = lines.End(top, line.Start); line.End == len(top) {
			return line, nil, false
		}
		if title, ok = t.readHeader(top[line.Start:line.End]); ok {
			return line, title, true
		}
	}
}

// isSplit reports whether the title above a header is a part of its first column's name.
func (t *table) isSplit(header maze.Span) bool {
	above := bytes.TrimSpace(t.text[:header.Start])
	return len(above) > 0 && isNearOwnHeader(t.text[:header.End]) && bytes.Contains(t.text[header.End:min(reach, len(t.text))], []byte(`"(`))
}

func isNearOwnHeader(header []byte) bool {
	const mostSlips = 2
	squeeze := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), "")) }
	return spell.Distance(squeeze(string(header)), squeeze(ownHeader)) <= mostSlips
}

// findBrokenHeader is for a file without a header. If its first line is nearly
// pyamaze's own header, or is a row, the columns are taken to be pyamaze's.
func (t *table) findBrokenHeader() (line maze.Span, title []byte, firstRow int, ok bool) {
	t.readHeader([]byte(ownHeader))
	top := t.text[:min(reach, len(t.text))]
	line.End = lines.End(top, 0)
	if t.readRow(line, new(celldict.Entry)) == "" {
		return line, nil, 0, true
	}
	// The header ends where the first cell begins, even if a slip has joined or split lines.
	before, _, found := bytes.Cut(top, []byte(`"(`))
	if !found || !isNearOwnHeader(before) {
		return line, nil, 0, false
	}
	line.End = min(line.End, len(before))
	return line, []byte("cell"), len(before), true
}

// readHeader reports whether the four sides follow the first column. A
// spreadsheet may have changed the separator and the quotes.
func (t *table) readHeader(line []byte) (title []byte, ok bool) {
	at := bytes.IndexAny(line, ",;\t")
	if at < 0 {
		return nil, false
	}
	t.separator = line[at]
	title, rest := line[:at], line[at+1:]
	for i := range t.labels {
		var field []byte
		field, rest, t.wide = bytes.Cut(rest, line[at:at+1])
		label := bytes.Trim(field, "\" \t")
		if len(label) != 1 {
			return nil, false
		}
		side := celldict.Compass(bytes.ToUpper(label)[0])
		if side == maze.Whole || slices.Contains(t.labels[:i], side) {
			return nil, false
		}
		t.labels[i] = side
	}
	return title, true
}
