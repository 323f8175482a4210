package sheet

import (
	"bytes"

	"mazels/format/internal/comments"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Format returns the edits that format the file of the levels, and whether trim
// found any blanks to remove.
func Format(levels []*Level, trim bool) (edits []maze.Edit, trimmed bool) {
	l := levels[len(levels)-1]
	text := l.Block.Text
	unterminated := l.Legend.Preset != nil && l.Legend.Preset.Unterminated
	fences, ending := findFences(text), lines.Usual(text)
	replace := func(span maze.Span, want string) {
		if string(text[span.Start:span.End]) != want && !fences.Cover(maze.Span{Start: span.Start - 1, End: span.End}) {
			edits = append(edits, maze.Edit{Span: span, Text: want})
		}
	}
	// grid.Blank lines at the end are removed only if they follow the grid.
	end, row := len(text), 0
	if len(bytes.TrimSpace(text[l.Maze.Span.End:])) == 0 {
		end = l.Maze.Span.End
	}
	for s := textgrid.NewScanner(text); s.More(); {
		line := s.Next()
		tail, want := maze.Span{Start: int(line.End), End: s.Offset()}, ending
		if len(levels) > 0 && line.End == levels[0].Block.Lines[row].End {
			if trim {
				tail.Start = levels[0].Canvas.RowEnd(row)
				trimmed = trimmed || tail.Start < int(line.End)
			}
			if row++; row == len(levels[0].Block.Lines) {
				levels, row = levels[1:], 0
			}
		}
		if unterminated && int(line.End) == len(text) {
			want = ""
		}
		if int(line.End) == end {
			replace(maze.Span{Start: tail.Start, End: len(text)}, want)
			break
		}
		replace(tail, want)
	}
	return edits, trimmed
}

func findFences(text []byte) comments.Fences {
	var found []maze.Span
	for s := textgrid.NewScanner(text); s.More(); {
		if line := s.Next(); textgrid.IsComment(line.In(text)) {
			found = append(found, line.Span())
		}
	}
	return comments.FindFences(text, found)
}
