package prolog

import (
	"bytes"
	"slices"

	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// Splice implements [splice.Source].
func (s *source) Splice(p *splice.Plan) (edits []maze.Edit, err error) {
	moved := func(f fact) maze.Cell { return p.Move(s.cell(f)) }
	var dropped []fact
	for _, f := range s.facts.all() {
		switch pair := s.coords.Pair(moved(f)); {
		case f.role == sizeRole:
			edits = append(edits, s.renumber(f, p.Want.Rows, p.Want.Cols)...)
		case f.isCell() && p.Drops(s.cell(f)):
			dropped = append(dropped, f)
		case pair != f.pair():
			edits = append(edits, s.renumber(f, pair[0], pair[1])...)
		}
	}
	edits = append(edits, s.redrawPictures(&maze.Maze{Grid: p.Want, Coords: s.coords})...)
	if p.Deletes {
		return append(edits, s.removeCells(dropped)...), nil
	}
	walls, floor := maze.NewBits(p.Want.Rows, p.Want.Cols), maze.NewBits(p.Want.Rows, p.Want.Cols)
	_, length := p.Size(&p.Want)
	for i := range length {
		c := p.Cell(p.NewLine(), i)
		walls.Set(c, !p.Want.Open.Has(c))
		floor.Set(c, p.Want.Open.Has(c))
	}
	if walls.Count() > 0 {
		edits = append(edits, s.addCells(s.wallForm(), walls, moved)...)
	}
	if open := s.formIn(openRole); open != nil {
		edits = append(edits, s.addCells(open, floor, moved)...)
	}
	return edits, nil
}

// redrawPictures redraws the user's drawings that show the maze and nothing
// more. One with marks of its own is left for stale-drawing to report.
func (s *source) redrawPictures(want *maze.Maze) (edits []maze.Edit) {
	text := s.doc.text
	hasMarks := func(row maze.Span) bool { return len(bytes.Trim(text[row.Start:row.End], wallMarks+".· \t")) > 0 }
	for _, p := range s.doc.pictures {
		if p.source == s && !s.block.Span.Touches(p.Span) && p.compare(text, s.maze).exact() && !slices.ContainsFunc(p.rows, hasMarks) {
			edits = append(edits, p.redraw(text, want))
		}
	}
	return edits
}
