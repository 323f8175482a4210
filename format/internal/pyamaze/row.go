package pyamaze

import (
	"mazels/format/internal/celldict"
	"mazels/format/maze"
)

// A row is a position in one line.
type row struct {
	text []byte // up to the line's end
	at   int
}

// take moves past b and the spaces before it, if b is next.
func (r *row) take(b byte) bool {
	at := r.afterSpaces()
	if at == len(r.text) || r.text[at] != b {
		return false
	}
	r.at = at + 1
	return true
}

func (r *row) afterSpaces() int {
	at := r.at
	for at < len(r.text) && r.text[at] == ' ' {
		at++
	}
	return at
}

func (r *row) number(e *celldict.Entry, i int) bool {
	start := r.afterSpaces()
	r.at = e.ReadNumber(r.text, start, i)
	return r.at > start
}

func (r *row) key(e *celldict.Entry) bool {
	quoted := r.take('"')
	e.Key.Start = r.afterSpaces()
	read := r.take('(') && r.number(e, 0) && r.take(',') && r.number(e, 1) && r.take(')')
	e.Key.End = r.at
	return read && (!quoted || r.take('"'))
}

func (r *row) value(e *celldict.Entry, i int) bool {
	quoted := r.take('"')
	if !r.take('0') && !r.take('1') {
		return false
	}
	e.SetValue(i, maze.Span{Start: r.at - 1, End: r.at}, r.text[r.at-1]-'0')
	return !quoted || r.take('"')
}

// readRow reads a line into e, or says what it lacks.
func (t *table) readRow(line maze.Span, e *celldict.Entry) (lacking string) {
	const values = "four values after the cell, each 0 or 1"
	r := row{t.text[:line.End], line.Start}
	if !r.key(e) {
		return "a cell"
	}
	for i := range e.Values {
		if !r.take(t.separator) || !r.value(e, i) {
			return values
		}
	}
	if t.wide && r.take(t.separator) {
		r.at = line.End
	}
	if !t.isBlank(maze.Span{Start: r.at, End: line.End}) {
		return values
	}
	e.Span, e.Labels = maze.Span{Start: line.Start, End: r.at}, t.labels
	return ""
}
