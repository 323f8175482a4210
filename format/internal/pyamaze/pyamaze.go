// Package pyamaze reads mazes written as the CSV files of pyamaze:
//
//	  cell  ,E,W,N,S
//	"(1, 1)",1,0,0,0
package pyamaze

import (
	"bytes"
	"slices"

	"mazels/format/internal/celldict"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// No other program pads the title of the first column like this.
const (
	ownTitle  = "  cell  "
	ownHeader = ownTitle + ",E,W,N,S"
)

// A table is one CSV file.
type table struct {
	text      []byte
	separator byte
	labels    [4]maze.Side // of the columns after the first
	wide      bool         // there are more columns after those, which the loader ignores
	dict      celldict.Dict
}

// Read finds the maze in a CSV file.
func Read(in *reader.Input) reader.Document {
	t := &table{text: in.Text}
	head, title, found := t.findHeader()
	m := &maze.Maze{Format: "pyamaze"}
	firstRow := lines.Next(t.text, head.End)
	if !found || t.isSplit(head) {
		if head, title, firstRow, found = t.findBrokenHeader(); !found {
			return reader.Document{}
		}
		m.Problems.Addf(maze.Syntax, head, "the header is missing or mistyped: the line above the first cell must be %q", ownHeader)
	}
	m.Head, m.Span = head, head
	t.dict.Text, t.dict.Host, t.dict.LastSetsSize = in.Text, t, true
	t.readRows(m, firstRow)
	evidence := celldict.None
	switch {
	case m.Span == head, m.Problems.Total(maze.Syntax) > t.dict.Len() && string(title) != ownTitle:
		return reader.Document{}
	case bytes.EqualFold(bytes.Trim(title, "\" "), []byte("cell")):
		evidence = celldict.Certain
	case in.SuggestsMaze():
		evidence = celldict.Named
	}
	settings := in.Settle(m, nil)
	settings.RejectMarkers(m)
	if !t.dict.Build(in, m, &settings, evidence) {
		return reader.Document{}
	}
	t.dict.ReportFixable()
	t.checkLastRow(m)
	return reader.Document{Mazes: []*maze.Maze{m}, Format: func() []maze.Edit { return t.format(head, settings.Sorts()) }}
}

// checkLastRow gives only a hint, since other programs load these files too.
func (t *table) checkLastRow(m *maze.Maze) {
	if !m.Complete() {
		return
	}
	last, corner := t.dict.Entry(t.dict.Len()-1), maze.Cell{Row: m.Rows - 1, Col: m.Cols - 1}
	if m.Coords.Cell(last.Pair) != corner {
		m.Problems.Add(maze.SizeMismatch, func() maze.Problem {
			return maze.Problem{Weight: maze.Harmless, Span: last.Key,
				Message: "pyamaze takes the size from the last row, which should be that of " + m.Coords.Label(corner)}
		})
	}
}

func (t *table) readRows(m *maze.Maze, at int) {
	var e celldict.Entry
	for at < len(t.text) {
		line := maze.Span{Start: at, End: lines.End(t.text, at)}
		at = lines.Next(t.text, line.End)
		if t.isBlank(line) {
			continue
		}
		m.Span.End = line.End
		if lacking := t.readRow(line, &e); lacking != "" {
			m.Problems.Addf(maze.Syntax, line, `this row can't be read: expected %s; a row looks like "(1, 1)",1,0,0,0`, lacking)
			continue
		}
		t.dict.Add(&e)
	}
}

// isBlank also holds for the bare separators that a spreadsheet writes for an empty row.
func (t *table) isBlank(line maze.Span) bool {
	return !slices.ContainsFunc(t.text[line.Start:line.End], func(b byte) bool { return b != ' ' && b != '\t' && b != t.separator })
}
