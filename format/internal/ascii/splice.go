package ascii

import (
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// Splice implements [splice.Source].
func (s source) Splice(p *splice.Plan) ([]maze.Edit, error) {
	// People also count characters, rooms, or the cells inside the border.
	edits, err := s.SpliceHeader(p, func(rows, cols int) [][2]int {
		return [][2]int{{rows, cols}, {rows, cols * s.Canvas.Layout.Width}, {rows / 2, cols / 2}, {rows - 2, cols - 2}}
	})
	if p.Deletes {
		return append(edits, s.Canvas.Splice(p.Columns, p.Line, 1)...), err
	}
	return append(edits, s.Canvas.Splice(p.Columns, p.NewLine(), 0, s.NewLine(p))...), err
}
