package sheet

import (
	"bytes"
	"slices"

	"mazels/format/internal/comments"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// format leaves the blanks past the grids' width if the file would be read
// otherwise without them: the lengths of rows are evidence for several guesses.
func (x Syntax) format(in *reader.Input, last *Level, mazes []*maze.Maze) []maze.Edit {
	edits, trimmed := last.formatFile(true)
	if !trimmed {
		return edits
	}
	text, err := maze.Apply(in.Text, edits)
	if after := in.WithText(text); err != nil || !slices.EqualFunc(mazes, x.ReadAll(&after).Mazes, (*maze.Maze).Equal) {
		edits, _ = last.formatFile(false)
	}
	return edits
}

// formatFile returns the edits that format the file whose last maze is l, and
// whether trim found any blanks to remove.
func (l *Level) formatFile(trim bool) (edits []maze.Edit, trimmed bool) {
	text := l.Block.Text
	var levels []*Level
	for level := l; level != nil; level = level.Block.Previous {
		levels = append(levels, level)
	}
	slices.Reverse(levels)

	fences, ending := findFences(text), lines.Usual(text)
	replace := func(span maze.Span, want string) {
		if string(text[span.Start:span.End]) != want && !fences.Cover(maze.Span{Start: span.Start - 1, End: span.End}) {
			edits = append(edits, maze.Edit{Span: span, Text: want})
		}
	}
	// Blank lines at the end are removed only if they follow the grid.
	end, row := len(text), 0
	if len(bytes.TrimSpace(text[l.Maze.Span.End:])) == 0 {
		end = l.Maze.Span.End
	}
	for s := (Scanner{Text: text}); s.More(); {
		line := s.Next()
		tail, want := maze.Span{Start: int(line.End), End: s.at}, ending
		if len(levels) > 0 && line.End == levels[0].Block.Lines[row].End {
			if trim {
				tail.Start = levels[0].Canvas.rowEnd(row)
				trimmed = trimmed || tail.Start < int(line.End)
			}
			if row++; row == len(levels[0].Block.Lines) {
				levels, row = levels[1:], 0
			}
		}
		if l.Unterminated && int(line.End) == len(text) {
			want = ""
		}
		if int(line.End) == end {
			tail.End, s.at = len(text), len(text)
		}
		replace(tail, want)
	}
	return edits, trimmed
}

// rowEnd returns the offset from which a row has only blanks past the grid's width.
func (c *Canvas) rowEnd(row int) int {
	line := c.Line(row)
	last, ok := c.Span(maze.Cell{Row: row, Col: c.Cols - 1})
	if !ok {
		return line.End
	}
	return last.End + len(TrimRight(c.text[last.End:line.End]))
}

func findFences(text []byte) comments.Fences {
	var found []maze.Span
	for s := (Scanner{Text: text}); s.More(); {
		if line := s.Next(); IsComment(line.In(text)) {
			found = append(found, line.Span())
		}
	}
	return comments.FindFences(text, found)
}
