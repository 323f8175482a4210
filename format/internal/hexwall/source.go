package hexwall

import (
	"bytes"
	"errors"
	"iter"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/internal/foursides"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Span implements [maze.Source]. A cell's digit also stands for its sides.
func (t *table) Span(p maze.Place) (maze.Span, bool) {
	if !t.maze.Contains(p.Cell) {
		return maze.Span{}, false
	}
	at := t.rows[p.Row].Start + p.Col
	if at >= t.rows[p.Row].End || values[t.text[at]] == notDigit {
		return maze.Span{}, false
	}
	return maze.Span{Start: at, End: at + 1}, true
}

// Places implements [maze.Source].
func (t *table) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	return func(yield func(maze.Place, maze.Span) bool) {
		first := sort.Search(t.maze.Rows, func(row int) bool { return t.rows[row].End >= within.Start })
		for row := first; row < t.maze.Rows && t.rows[row].Start <= within.End; row++ {
			line := t.rows[row]
			for at := max(line.Start, within.Start-1); at <= min(line.End, within.End); at++ {
				p := maze.Place{Cell: maze.Cell{Row: row, Col: at - line.Start}}
				if span, ok := t.Span(p); ok && !yield(p, span) {
					return
				}
			}
		}
	}
}

// Edits implements [maze.Source].
func (t *table) Edits(change maze.Change) ([]maze.Edit, error) {
	if _, ignores := change.(maze.IgnoreRule); !ignores && !t.maze.Complete() {
		return nil, errors.New("not all of the maze could be read")
	}
	switch change := change.(type) {
	case maze.SetWalls:
		return t.setWalls(change), nil
	case maze.SetStart:
		return t.moveEndpoint(start, change.Cell)
	case maze.SetExit:
		return t.moveEndpoint(exit, change.Cell)
	case maze.SetPath:
		return t.setPath(change.Cells)
	}
	return nil, maze.ErrNoComments
}

func (t *table) setWalls(change maze.SetWalls) (edits []maze.Edit) {
	want, spelling := t.maze.With(change), t.spelling()
	for c := range foursides.Changed(&t.maze.Grid, &want).All() {
		value := wallsOf(&want, c)
		if span, _ := t.Span(maze.Place{Cell: c}); values[t.text[span.Start]] != value {
			edits = append(edits, maze.Edit{Span: span, Text: spelling[value : value+1]})
		}
	}
	return edits
}

// Splice implements [splice.Source].
func (t *table) Splice(p *splice.Plan) (edits []maze.Edit, err error) {
	spelling, last := t.spelling(), t.rows[len(t.rows)-1]
	spell := func(row int) []byte {
		line := make([]byte, p.Want.Cols)
		for col := range line {
			line[col] = spelling[wallsOf(&p.Want, maze.Cell{Row: row, Col: col})]
		}
		return line
	}
	for row, span := range t.rows[:min(len(t.rows), p.Want.Rows)] {
		edits = reader.AppendEdit(edits, t.text, span, spell(row))
	}
	switch rows := len(t.rows); {
	case p.Want.Rows < rows:
		edits = append(edits, maze.Edit{Span: maze.Span{Start: t.rows[rows-2].End, End: last.End}})
	case p.Want.Rows > rows:
		added := lines.Ending(t.text, last.End) + lines.Indent(t.text, last.Start) + string(spell(rows))
		edits = append(edits, maze.Edit{Span: maze.Span{Start: last.End, End: last.End}, Text: added})
	}
	return edits, nil
}

// spelling returns the digits in the case that the file uses.
func (t *table) spelling() string {
	if bytes.ContainsAny(t.text[t.rows[0].Start:t.rows[len(t.rows)-1].End], "abcdef") {
		return lowerDigits
	}
	return digits
}

// wallsOf returns the value of a cell's digit.
func wallsOf(g *maze.Grid, c maze.Cell) (value byte) {
	for _, side := range maze.Sides {
		if !g.Side(side).Has(c) {
			value |= wallBits[side]
		}
	}
	return value
}

// Show implements [maze.Source].
func (t *table) Show(path []maze.Cell) []byte { return comments.Show(&t.maze, path) }

// format ends each of the maze's lines alike, without blanks. Empty lines stay,
// since loaders count them.
func (t *table) format() (edits []maze.Edit) {
	ending := []byte(lines.Usual(t.text))
	for at := 0; at < t.maze.Span.End; {
		line, next := nextLine(t.text, at)
		if line.Empty() {
			line.End = at
		}
		edits, at = reader.AppendEdit(edits, t.text, maze.Span{Start: line.End, End: next}, ending), next
	}
	return edits
}
