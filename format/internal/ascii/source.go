package ascii

import (
	"iter"

	"mazels/format/internal/grid"
	"mazels/format/internal/sheet"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// source is the [maze.Source] of a grid.
type source struct{ *sheet.Level }

// Span puts a cell that was trimmed off its row at the row's end.
func (s source) Span(p maze.Place) (maze.Span, bool) {
	if p.Side != maze.Whole || !s.Maze.Contains(p.Cell) {
		return maze.Span{}, false
	}
	span, _ := s.Canvas.Span(p.Cell)
	return span, true
}

func (s source) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	return func(yield func(maze.Place, maze.Span) bool) {
		if s.Maze.Rows == 0 {
			return
		}
		for row := range s.Canvas.RowsTouching(within) {
			for col, span := range s.Canvas.Cells(row, within) {
				if !yield(maze.Place{Cell: maze.Cell{Row: row, Col: col}}, span) {
					return
				}
			}
		}
	}
}

func (s source) Edits(change maze.Change) ([]maze.Edit, error) {
	return s.Level.Edits(change, func(walls maze.SetWalls) []grid.Stroke {
		stroke := s.Cells.Stroke(s.Legend.Wall[0])
		if walls.Open {
			stroke.Tile = s.Legend.Floor[0]
		}
		for _, p := range walls.Places {
			if p.Side == maze.Whole && s.Maze.Contains(p.Cell) && s.Maze.IsWall(p) == walls.Open {
				stroke.Cells.Set(p.Cell, true)
			}
		}
		return []grid.Stroke{stroke}
	})
}

// Splice implements [splice.Source].
func (s source) Splice(p *splice.Plan) ([]maze.Edit, error) {
	edits, err := s.SpliceHeader(p, s.sizes)
	if p.Deletes {
		return append(edits, s.Canvas.Splice(p.Columns, p.Line, 1)...), err
	}
	return append(edits, s.Canvas.Splice(p.Columns, p.NewLine(), 0, s.NewLine(p))...), err
}

// sizes returns what a header may give as the size. Besides cells, people count
// characters, rooms, or the cells inside the border.
func (s source) sizes(rows, cols int) [][2]int {
	return [][2]int{{rows, cols}, {rows, cols * s.Canvas.Layout.Width}, {rows / 2, cols / 2}, {rows - 2, cols - 2}}
}
