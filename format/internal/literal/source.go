package literal

import (
	"iter"
	"slices"

	"mazels/format/internal/comments"
	"mazels/format/maze"
)

// A rowMap has the spans of one row's tiles in the drawing and in the program.
type rowMap struct {
	row            int
	drawn, written []maze.Span
	end            int // of the row in the program
}

func (l *literal) mapRow(row int) rowMap {
	r := rowMap{row, l.drawing.tileSpans(l.grid, row), l.grid.Spans(row), l.grid.Rows[row].Span.End}
	n := min(len(r.drawn), len(r.written)) // they differ only in a row with a flaw
	r.drawn, r.written = r.drawn[:n], r.written[:n]
	return r
}

// translate returns the tiles that a span of the drawing covers, in the program.
func (r *rowMap) translate(span maze.Span) maze.Span {
	first, _ := slices.BinarySearchFunc(r.drawn, span.Start+1, func(tile maze.Span, at int) int { return tile.End - at })
	after, _ := slices.BinarySearchFunc(r.drawn, span.End, func(tile maze.Span, at int) int { return tile.Start - at })
	if first == len(r.drawn) {
		return maze.Span{Start: r.end, End: r.end}
	}
	return maze.Span{Start: r.written[first].Start, End: r.written[max(after-1, first)].End}
}

func (l *literal) rowAt(offset int) int { return min(l.drawing.rows.Line(offset), len(l.grid.Rows)-1) }

// inProgram translates a span on one line of the drawing.
func (l *literal) inProgram(span maze.Span) maze.Span {
	r := l.mapRow(l.rowAt(span.Start))
	return r.translate(span)
}

// Span implements [maze.Source].
func (l *literal) Span(p maze.Place) (maze.Span, bool) {
	span, ok := l.level.Maze.Source.Span(p)
	if !ok {
		return maze.Span{}, false
	}
	return l.inProgram(span), true
}

// Places implements [maze.Source].
func (l *literal) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	return func(yield func(maze.Place, maze.Span) bool) {
		for row, written := range l.grid.Rows {
			if !written.Span.Touches(within) {
				continue
			}
			r, line := l.mapRow(row), maze.Span{Start: l.drawing.rows[row], End: l.drawing.rows[row+1] - 1}
			for place, span := range l.level.Maze.Source.Places(line) {
				if span = r.translate(span); span.Touches(within) && !yield(place, span) {
					return
				}
			}
		}
	}
}

// Show implements [maze.Source].
func (l *literal) Show(path []maze.Cell) []byte { return comments.Show(&l.maze, path) }
