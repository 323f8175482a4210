package literal

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var errSharedLine = fmt.Errorf("%w on a line next to this maze alone; put it on lines of its own", maze.ErrNoComments)

// Edits implements [maze.Source].
func (l *literal) Edits(change maze.Change) ([]maze.Edit, error) {
	if l.file.Unsure != nil {
		return nil, l.file.Unsure
	}
	switch change := change.(type) {
	case maze.SetPath:
		return l.pathEdits(change.Cells)
	case maze.IgnoreRule, maze.Pin:
		return l.direct(change)
	case maze.SetStart:
		return l.move(change, change.Cell, end{l.maze.Starts, l.level.Legend.Start, l.grid.Starts})
	case maze.SetExit:
		return l.move(change, change.Cell, end{l.maze.Exits, l.level.Legend.Exit, l.grid.Ends})
	}
	return l.changeDrawing(change)
}

// changeDrawing makes a change in the drawing, and from there in the program.
func (l *literal) changeDrawing(change maze.Change) ([]maze.Edit, error) {
	if !l.maze.Complete() {
		return nil, errors.New("the maze can't be changed until all of it can be read")
	}
	edits, err := l.level.Maze.Source.Edits(change)
	if err != nil {
		return nil, err
	}
	return l.editsInProgram(edits)
}

func (l *literal) noComments() error {
	return fmt.Errorf("%w: %s has none; use mazefmt.toml", maze.ErrNoComments, l.language.Name)
}

func (l *literal) direct(change maze.Change) ([]maze.Edit, error) {
	if l.language.NoNewComments {
		return nil, l.noComments()
	}
	above, own := l.file.RoomAbove(l.grid.Span.Start, l.above)
	if !own {
		return nil, errSharedLine
	}
	return reader.Directives{Text: l.in.Text, Comments: l.comments, Leader: l.language.LineComment, Above: above}.Edits(l.maze.Coords, change)
}

func (l *literal) pathEdits(path []maze.Cell) ([]maze.Edit, error) {
	block := l.block
	if block.Span.Empty() && len(path) > 0 {
		if l.language.NoNewComments {
			return nil, fmt.Errorf("%w: %s has none; solve without -w prints the path", maze.ErrNoComments, l.language.Name)
		}
		var own bool
		if block.After, own = l.file.RoomBelow(l.grid.Span.End, l.below); !own {
			return nil, errSharedLine
		}
		block.Indent = lines.Indent(l.in.Text, l.grid.Head.Start)
	}
	return block.Edits(&l.maze, path), nil
}

func (l *literal) fixesInProgram(fixes []maze.Fix) (own []maze.Fix) {
	for _, fix := range fixes {
		var err error
		if fix.Edits, err = l.editsInProgram(fix.Edits); err == nil {
			own = append(own, fix)
		}
	}
	return own
}

// editsInProgram makes the edits of the drawing, and writes each tile that they
// change or add into the program.
func (l *literal) editsInProgram(edits []maze.Edit) (written []maze.Edit, err error) {
	byRow := map[int][]maze.Edit{}
	for _, e := range edits {
		row := l.rowAt(e.Start)
		e.Start, e.End = e.Start-l.drawing.rows[row], e.End-l.drawing.rows[row]
		byRow[row] = append(byRow[row], e)
	}
	for row := range l.grid.Rows {
		if byRow[row] == nil {
			continue
		}
		line, err := maze.Apply(l.drawing.text[l.drawing.rows[row]:l.drawing.rows[row+1]-1], byRow[row])
		if err != nil {
			return nil, err
		}
		rowEdits, err := l.writeRow(row, l.drawing.split(string(line)))
		if err != nil {
			return nil, err
		}
		written = append(written, rowEdits...)
	}
	return written, nil
}

func (l *literal) writeRow(row int, tiles []string) (edits []maze.Edit, err error) {
	old := l.grid.Rows[row].Tiles
	if len(tiles) < len(old) || len(old) == 0 || slices.ContainsFunc(tiles, func(tile string) bool { return strings.Contains(tile, "\n") }) {
		return nil, errors.New("this change can't be written in a literal")
	}
	for col, tile := range old {
		if word := l.ownWord(tiles[col]); word != l.grid.Words[tile] && l.drawing.words[tile] != tiles[col] {
			changed, err := l.grid.Write(word, row, col)
			if err != nil {
				return nil, err
			}
			edits = append(edits, changed...)
		}
	}
	if len(tiles) == len(old) {
		return edits, nil
	}
	added, err := l.appendTiles(row, tiles[len(old):])
	return append(edits, added), err
}

// ownWord undoes what writing out did to a word: an empty string became a blank.
func (l *literal) ownWord(tile string) string {
	if tile == "" {
		tile = " "
	}
	if i := slices.Index(l.drawing.words, tile); i >= 0 {
		return l.grid.Words[i]
	}
	return tile
}

// appendTiles adds tiles to a row, each spelt as it would be in place of the last.
func (l *literal) appendTiles(row int, tiles []string) (maze.Edit, error) {
	spans, text := l.grid.Spans(row), l.in.Text
	last, joint := spans[len(spans)-1], ""
	if !l.grid.Rows[row].Text {
		if joint = ", "; len(spans) > 1 && text[spans[len(spans)-2].End] == ',' && spans[len(spans)-2].End+1 == last.Start {
			joint = ","
		}
	}
	added := maze.Edit{Span: maze.Span{Start: last.End, End: last.End}}
	for _, tile := range tiles {
		edits, err := l.grid.Write(l.ownWord(tile), row, len(spans)-1)
		if err != nil {
			return maze.Edit{}, err
		}
		token := string(text[last.Start:last.End])
		for _, e := range edits {
			token = string(text[last.Start:e.Start]) + e.Text + string(text[e.End:last.End])
		}
		added.Text += joint + token
	}
	return added, nil
}
